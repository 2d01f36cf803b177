#include "cli/CommandLine.h"

#include "cli/Command.h"
#include "render/SystemFont.h"
#include "text/Language.h"

#include <QGuiApplication>

#include <iostream>

namespace battlesheet {
namespace {

std::vector<Command> commands()
{
    return {
        newCommand(),        playCommand(),   showCommand(),       listCommand(),    oddsCommand(),
        printCommand(),      reportCommand(), photographCommand(), exportCommand(),  importSessionCommand(),
        importArmyCommand(), rulesCommand(),  backupCommand(),     restoreCommand(), serveCommand(),
    };
}

QList<QCommandLineOption> commonOptions()
{
    return {{"library", local.tr("The library to use, in place of the one in your data folder."), "FILE"},
            {"session", local.tr("The session to use, in place of the newest."), "ID"},
            {{"h", "help"}, local.tr("Shows this help.")},
            {{"v", "version"}, local.tr("Shows the version.")}};
}

/// Options may stand before the command, so finding it takes a parser that knows them all.
QString commandName(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    QStringList known;
    for (const Command& command : commands()) {
        for (const QCommandLineOption& option : command.options) {
            if (!known.contains(option.names().first()))
                parser.addOption(option);
            known += option.names();
        }
    }
    parser.parse(arguments);
    return parser.positionalArguments().value(0);
}

std::optional<Command> findCommand(const QString& name)
{
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
    }
    return std::nullopt;
}

void printHelp(const std::optional<Command>& chosen)
{
    const auto row = [](const QString& left, const QString& right) {
        Invocation::print("  " + left.leftJustified(27) + u' ' + right);
    };
    const QString syntax = chosen ? (chosen->name + u' ' + chosen->argument).trimmed() : "COMMAND";
    Invocation::print(local.say("Usage: battlesheet-cli %1 [options]", syntax) + u'\n');
    if (chosen) {
        Invocation::print(chosen->summary);
    } else {
        for (const Command& command : commands())
            row(command.name + u' ' + command.argument, command.summary);
    }
    Invocation::print(u'\n' + local.tr("Options") + u':');
    for (const QCommandLineOption& option : (chosen ? chosen->options : QList<QCommandLineOption>()) + commonOptions())
        row("--" + option.names().last() + u' ' + option.valueName(), option.description());
}

Exit run(const QStringList& arguments)
{
    const QString name = commandName(arguments);
    const auto command = findCommand(name);
    if (!command && !name.isEmpty())
        return Invocation::misuse(local.say("There is no command “%1”.", name));

    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    if (command)
        parser.addOptions(command->options);
    if (!parser.parse(arguments))
        return Invocation::misuse(parser.errorText());
    if (parser.isSet("version")) {
        Invocation::print(QString("battlesheet-cli " BATTLESHEET_VERSION));
        return Exit::Done;
    }
    if (parser.isSet("help")) {
        printHelp(command);
        return Exit::Done;
    }
    if (!command)
        return Invocation::misuse(local.tr("Give a command."));

    const qsizetype given = parser.positionalArguments().size() - 1;
    const qsizetype most = command->argument.isEmpty() ? 0 : 1;
    if (given > most || (given < most && !command->argument.startsWith(u'[')))
        return Invocation::misuse(
            local.say("Usage: battlesheet-cli %1 [options]", (name + u' ' + command->argument).trimmed()));
    if (parser.isSet("library") && parser.value("library").isEmpty())
        return Invocation::misuse(local.say("%1: %2", QString("--library"), local.tr("It must not be blank.")));

    Invocation invocation(parser);
    const Exit exit = command->run(invocation);
    return std::cout ? exit : Invocation::fail({local.tr("Standard output cannot be written.")});
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    std::ios::sync_with_stdio(false);
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();

    // A QGuiApplication is not shown the options, or it would take --session for its own.
    int noOptions = 1;
    if (const auto command = findCommand(commandName(arguments)); command && command->draws) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        // Standard error is for the command's own errors, and not for Qt's remarks on a session without a desktop.
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type == QtCriticalMsg || type == QtFatalMsg)
                Invocation::warn(message);
        });
        application.reset();
        application = std::make_unique<QGuiApplication>(noOptions, argv);
        substituteSystemFont();
    }
    installLanguage();
    QCoreApplication::setApplicationName("battlesheet");
    QCoreApplication::setApplicationVersion(BATTLESHEET_VERSION);
    return static_cast<int>(run(arguments));
}

} // namespace battlesheet
