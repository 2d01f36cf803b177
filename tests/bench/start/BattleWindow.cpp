#include "FirstPaint.h"
#include "forms/window/MainWindow.h"

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, QApplication::arguments().at(2));
    battlesheet::MainWindow window(QApplication::arguments().at(1));
    return window.battlePage() ? reportFirstPaint(window) : 1;
}
