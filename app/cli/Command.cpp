#include "cli/Command.h"

#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "store/Backups.h"
#include "text/Language.h"

#include <QDir>
#include <QFileInfo>

#include <iostream>
#include <sstream>

namespace battlesheet {
namespace {

/// Keeps no more of a line than shows it to be over the limit.
std::optional<QByteArray> readLine(std::streambuf& input)
{
    constexpr int end = std::char_traits<char>::eof();
    int next = input.sbumpc();
    if (next == end)
        return std::nullopt;
    QByteArray line;
    for (; next != end && next != '\n'; next = input.sbumpc()) {
        if (line.size() <= limits::actionLineBytes)
            line += static_cast<char>(next);
    }
    return line;
}

Result<QJsonObject> parseLine(const QByteArray& line)
{
    if (line.size() > limits::actionLineBytes)
        return failure(local.say("The line is over the limit of %1 KB.", limits::actionLineBytes / 1024));
    return parseJson(line).map_error([](Error error) {
        error.place.clear();
        return error;
    });
}

} // namespace

QString Invocation::libraryPath() const
{
    return has("library") ? value("library") : Library::defaultPath();
}

QString Invocation::restoreOffer(const QString& backup) const
{
    const auto quoted = [](const QString& path) { return u'"' + QDir::toNativeSeparators(path) + u'"'; };
    return local.say("To restore the newest backup, run: %1",
                     "battlesheet-cli restore " + quoted(backup) +
                         (has("library") ? " --library " + quoted(libraryPath()) : ""));
}

Result<bool> Invocation::libraryExists() const
{
    const Backups backups(libraryPath());
    return backups.checkNotLost().map([this] { return QFileInfo::exists(libraryPath()); }).map_error([&](Error lost) {
        if (const auto newest = backups.newestSound())
            lost.cause += u' ' + restoreOffer(newest->filePath());
        return lost;
    });
}

// It warns and goes on, because a script may remove its library and start another of the same name.
Result<> Invocation::setLostLibraryAside() const
{
    const Backups backups(libraryPath());
    const auto present = backups.checkNotLost();
    if (present)
        return {};
    warn(present.error().message());
    return backups.setAside().map([this](const QString& aside) {
        const Backups kept(aside);
        if (const auto newest = kept.newestSound()) {
            warn(local.say("A new library has been started. The earlier one’s backups are kept in %1.",
                           QDir::toNativeSeparators(kept.folder())));
            warn(restoreOffer(newest->filePath()));
        }
    });
}

Result<Library*> Invocation::library()
{
    if (m_library)
        return m_library.get();
    return setLostLibraryAside()
        .and_then([this] { return Library::open(libraryPath()); })
        .map([this](std::unique_ptr<Library> opened) {
            m_library = std::move(opened);
            return m_library.get();
        });
}

Result<Session*> Invocation::session()
{
    const auto none = failure(local.tr("The library has no session yet. Start one with “new”."), libraryPath());
    if (const auto exists = libraryExists(); !exists || !*exists)
        return exists ? none : failure(exists.error());
    const auto chosen = [&](Library* opened) -> Result<std::optional<SessionId>> {
        if (!has("session"))
            return opened->sessions().newest();
        bool isNumber = false;
        const SessionId id{value("session").toLongLong(&isNumber)};
        if (!isNumber)
            return failure(local.say("The library has no session %1.", value("session")));
        return id;
    };
    const auto id = library().and_then(chosen);
    if (!id || !*id)
        return id ? none : failure(id.error());
    return Session::open(*m_library, **id).map([this](std::unique_ptr<Session> opened) {
        m_session = std::move(opened);
        return m_session.get();
    });
}

std::vector<RuleSet> Invocation::houseRules()
{
    std::vector<RuleSet> sets;
    if (!libraryExists().value_or(false) || !library())
        return sets;
    const Shelf shelf = m_library->ruleSets();
    for (const Document& document : shelf.list().value_or(std::vector<Document>())) {
        if (const auto rules = shelf.read(document.id).and_then(readRuleSet); rules && !document.deleted)
            sets.push_back(*rules);
    }
    return sets;
}

void Invocation::print(const QString& line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

void Invocation::print(const QJsonObject& object)
{
    std::cout << compactJson(object).constData() << '\n' << std::flush;
}

void Invocation::warn(const QString& line)
{
    std::cerr << line.toStdString() << '\n';
}

void Invocation::warn(const QStringList& lines)
{
    for (const QString& line : lines)
        warn(line);
}

Exit Invocation::fail(const Error& error)
{
    warn(error.message());
    return Exit::Failed;
}

Exit Invocation::misuse(const QString& message)
{
    warn(message);
    warn(local.tr("Try “battlesheet-cli --help”."));
    return Exit::WrongUsage;
}

Exit Invocation::answerLines(const std::function<Result<QJsonObject>(const QJsonObject&)>& answer) const
{
    std::stringbuf file;
    const bool fromFile = !argument().isEmpty() && argument() != "-";
    if (fromFile) {
        const auto text = readFile(argument()).and_then(decodeText);
        if (!text)
            return fail({text.error().cause, argument()});
        file.str(QString(*text).replace("\r\n", "\n").replace(u'\r', u'\n').toStdString());
    }

    Exit exit = Exit::Done;
    // With nobody left to read the answers, no more actions are played.
    for (int number = 1; std::cout; ++number) {
        const auto line = readLine(fromFile ? file : *std::cin.rdbuf());
        if (!line)
            break;
        if (line->size() <= limits::actionLineBytes && line->trimmed().isEmpty())
            continue;
        const auto answered = parseLine(*line).and_then(answer);
        print(answered ? *answered : QJsonObject{{"ok", false}, {"error", answered.error().message()}});
        if (!answered)
            exit = fail(answered.error().within(local.say("line %1", number)));
    }
    return exit;
}

} // namespace battlesheet
