#include "Controls.h"

#include "widgets/common/PageTabs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTest>

namespace battlesheet::controls {

void press(const QWidget& within, const QString& name)
{
    QTest::mouseClick(part<QAbstractButton>(within, name), Qt::LeftButton);
}

void chooseTab(const QWidget& within, const QString& name)
{
    QCoreApplication::processEvents();
    for (PageTabs* tabs : within.findChildren<PageTabs*>()) {
        if (const int index = tabs->indexOf(name); index >= 0 && tabs->isVisible()) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
            return;
        }
    }
    qFatal("There is no tab called %s.", qPrintable(name));
}

QString labelText(const QWidget& within, const QString& name)
{
    return part<QLabel>(within, name)->text().simplified();
}

void bringUp(QWidget& window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void type(const QString& text, Qt::Key then)
{
    for (const QChar each : text)
        QTest::keyClick(QApplication::focusWidget(), each.toLatin1());
    QTest::keyClick(QApplication::focusWidget(), then);
    QCoreApplication::processEvents();
}

} // namespace battlesheet::controls
