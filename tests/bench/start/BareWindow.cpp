#include "FirstPaint.h"

#include <QLabel>
#include <QMainWindow>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    // One word, since any window that says anything must load a font.
    window.setCentralWidget(new QLabel("Battlesheet"));
    return reportFirstPaint(window);
}
