#pragma once

#include <QApplication>
#include <QFile>
#include <QWidget>

#include <cstdio>

/// Shows a window, and once it is painted prints this process's peak memory in kilobytes, or 0 where that is unknown.
inline int reportFirstPaint(QWidget& window)
{
    struct Watcher : QObject {
        bool painted = false;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            painted = painted || event->type() == QEvent::Paint;
            return false;
        }
    } watcher;
    window.installEventFilter(&watcher);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1600, 900);
    window.show();
    while (!watcher.painted)
        QApplication::processEvents();

    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    std::printf("%d\n", text.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toInt());
    return std::fflush(stdout);
}
