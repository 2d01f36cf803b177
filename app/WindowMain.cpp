#include "forms/window/MainWindow.h"
#include "render/SystemFont.h"
#include "text/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QRegularExpression>

#include <iostream>
#include <utility>

using namespace battlesheet;

namespace {

void describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(local.tr("A battle sheet for tabletop miniature wargames."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"library", local.tr("The library to use, in place of the one in your data folder."), "FILE"});
    parser.addOption({"session", local.tr("The session to use, in place of the newest."), "ID"});
    parser.addPositionalArgument("FILE", local.tr("A scenario or a session file to open."), "[FILE]");
}

/// Qt's own options have one dash and a whole word, which a parser would take for letters: the h of -platformtheme.
QStringList withoutQtOptions(QStringList arguments)
{
    return arguments.replaceInStrings(QRegularExpression("^-[^-].+"), {});
}

/// Texts are set when a widget is made, so another language takes another window.
void reopenWhenLanguageChanges(std::unique_ptr<MainWindow>& window, const QString& library)
{
    const auto reopen = [&window, library] {
        const QString path = library.isEmpty() ? library : window->workspace().libraryPath();
        window->settings().set(Settings::geometry, window->saveGeometry());
        installLanguage(window->settings().get(Settings::language));
        auto next = std::make_unique<MainWindow>(path);
        next->show();
        // This may be running within one of the old window's events.
        window->hide();
        std::exchange(window, std::move(next)).release()->deleteLater();
        reopenWhenLanguageChanges(window, path);
    };
    const auto ask = [&window, reopen, shown = window->settings().get(Settings::language)] {
        if (window->settings().get(Settings::language) != shown)
            window->askBeforeLeaving(reopen);
    };
    QObject::connect(&window->settings(), &Settings::languageChosen, qApp, ask, Qt::QueuedConnection);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("battlesheet");
    QCoreApplication::setApplicationVersion(BATTLESHEET_VERSION);

    // A first look, since help needs no display and QApplication takes --session for its own.
    QCommandLineParser first;
    describe(first);
    first.parse(withoutQtOptions(QStringList(argv, argv + argc)));
    const bool onlyText = first.isSet("help") || first.isSet("version");
    const std::unique_ptr<QCoreApplication> application(onlyText ? new QCoreApplication(argc, argv)
                                                                 : new QApplication(argc, argv));
    installLanguage(Settings().get(Settings::language));

    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(QCoreApplication::arguments())) {
        std::cerr << parser.errorText().toStdString() << '\n';
        return 2;
    }
    parser.process(*application);

    substituteSystemFont();
    QApplication::setApplicationDisplayName("Battlesheet");
    QApplication::setDesktopFileName("battlesheet");
    QApplication::setWindowIcon(QPixmap(":/desktop/battlesheet.png", "PNG"));
    auto window = std::make_unique<MainWindow>(parser.value("library"));
    window->show();
    if (first.isSet("session") && window->workspace().isOpen()) {
        if (const auto resumed = window->workspace().resume(SessionId{first.value("session").toLongLong()}); !resumed)
            window->report(resumed.error());
    }
    for (const QString& path : parser.positionalArguments())
        window->openFile(path);
    reopenWhenLanguageChanges(window, parser.value("library"));
    return QApplication::exec();
}
