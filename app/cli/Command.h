#pragma once

#include "session/Session.h"

#include <QCommandLineParser>

namespace battlesheet {

enum class Exit { Done = 0, Failed = 1, WrongUsage = 2 };

/// One run of a command: its arguments, its library and its output.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    /// The word after the command, or nothing.
    QString argument() const { return m_parser.positionalArguments().value(1); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    /// Of an option that may be given several times.
    QStringList values(const QString& option) const { return m_parser.values(option); }

    QString libraryPath() const;
    /// It fails, and says how to restore one, if the library is gone while its backups are there.
    Result<bool> libraryExists() const;
    /// Creates one that is missing. If that has backups, it says so, and keeps them apart from the new library's.
    Result<Library*> library();
    /// The one that `--session` names, or the newest.
    Result<Session*> session();
    /// The house rule sets in the library. It does not create a library to find that there are none.
    std::vector<RuleSet> houseRules();

    /// A line on standard output, flushed.
    static void print(const QString& line);
    static void print(const QJsonObject& object);
    /// A line on standard error.
    static void warn(const QString& line);
    static void warn(const QStringList& lines);
    static Exit fail(const Error& error);
    static Exit misuse(const QString& message);

    /// Hands each action line of the argument, or of standard input, to `answer`, and prints what it returns or its
    /// refusal. It goes on after a refusal, and fails at the end.
    Exit answerLines(const std::function<Result<QJsonObject>(const QJsonObject&)>& answer) const;

private:
    Result<> setLostLibraryAside() const;
    /// The command that puts a backup in the library's place, as a sentence.
    QString restoreOffer(const QString& backup) const;

    const QCommandLineParser& m_parser;
    std::unique_ptr<Library> m_library;
    std::unique_ptr<Session> m_session;
};

struct Command {
    QString name;
    /// "FILE" if it is needed, "[FILE]" if it may be left out.
    QString argument;
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(Invocation&) = nullptr;
    /// It draws, and so needs fonts. It still needs no display.
    bool draws = false;
};

// One small file each, in commands/.
Command newCommand();
Command playCommand();
Command showCommand();
Command listCommand();
Command oddsCommand();
Command printCommand();
Command reportCommand();
Command photographCommand();
Command exportCommand();
Command importSessionCommand();
Command importArmyCommand();
Command rulesCommand();
Command backupCommand();
Command restoreCommand();
Command serveCommand();

} // namespace battlesheet
