#include "Tr.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using namespace battlesheet;

    const QApplication application(argc, argv);
    QApplication::setApplicationName("battlesheet");
    QApplication::setApplicationDisplayName("Battlesheet");
    QApplication::setApplicationVersion(BATTLESHEET_VERSION);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"library", Tr::tr("The library to use, in place of the one in your data folder."), "FILE"});
    parser.process(application);

    MainWindow window(parser.value("library"));
    window.show();
    return QApplication::exec();
}
