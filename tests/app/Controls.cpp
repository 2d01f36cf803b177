#include "Controls.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTest>

namespace battlesheet::controls {

void press(const QWidget& within, const QString& name)
{
    QTest::mouseClick(part<QAbstractButton>(within, name), Qt::LeftButton);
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
