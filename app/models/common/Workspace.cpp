#include "models/common/Workspace.h"

#include "library/BackupCheck.h"
#include "library/Overwriting.h"
#include "store/Backups.h"
#include "text/Language.h"

#include <QDir>
#include <QStorageInfo>

namespace battlesheet {
namespace {

using namespace std::chrono_literals;

/// Long enough for another program's commit, and too short to feel.
constexpr auto patience = 100ms;
constexpr auto pollInterval = 500ms;
constexpr auto backupCheckInterval = 20s;
/// Less than the journal of one action needs.
constexpr qint64 leastFreeBytes = 32 * 1024;
const QString inPlay = "in-play";

// A battle that a script has started since is the one in progress.
SessionId lastInPlay(Library& library)
{
    const QJsonObject last = library.preference(inPlay);
    const SessionId newest = library.sessions().newest().value_or(std::nullopt).value_or(SessionId{});
    return qToUnderlying(newest) > last["newest"].toInteger() ? newest : SessionId{last["session"].toInteger()};
}

bool isWorthTryingAgain(const Error& error)
{
    return error.fault != Fault::Refused && error.fault != Fault::Stale;
}

} // namespace

Workspace::Workspace(QString libraryPath, QObject* parent) : QObject(parent), m_path(std::move(libraryPath))
{
    connect(&m_poll, &QTimer::timeout, this, &Workspace::poll);
    connect(&m_backupTimer, &QTimer::timeout, this, &Workspace::backUpIfDue);
    m_poll.start(pollInterval);
    m_backupTimer.start(backupCheckInterval);
}

Workspace::~Workspace()
{
    finishBackup();
    if (m_library)
        rememberInPlay();
}

void Workspace::finishBackup()
{
    if (m_backup)
        m_backup->wait();
}

void Workspace::close()
{
    finishBackup();
    emit aboutToClose();
    m_session.reset();
    m_library.reset();
}

Workspace::Contents Workspace::read(const QString& path, SessionId playing, QThread* owner)
{
    Contents contents{
        Backups(path).checkNotLost().and_then([&] { return Library::open(path, {.patience = patience}); })};
    if (!contents.library)
        return contents;
    Library& library = **contents.library;
    if (const auto summary = library.sessions().summary(playing == SessionId{} ? lastInPlay(library) : playing);
        summary && !summary->deleted)
        contents.session = Session::open(library, summary->id);
    if (contents.session && *contents.session)
        (*contents.session)->moveToThread(owner);
    library.database().moveToThread(owner);
    return contents;
}

void Workspace::readAhead()
{
    m_readAhead = std::async(std::launch::async, read, m_path, SessionId{}, thread());
}

void Workspace::open()
{
    load(m_session ? m_session->id() : SessionId{});
    emit opened();
}

void Workspace::load(SessionId playing)
{
    close();
    auto [library, session] = m_readAhead.valid() ? m_readAhead.get() : read(m_path, playing, thread());
    m_troubleIsPolled = library.has_value();
    if (!library) {
        setTrouble(library.error());
        return;
    }
    m_library = std::move(*library);
    setTrouble(fileTrouble());
    if (holdsEdits())
        std::ignore = trackWrite(storeHeldEdits());
    if (session)
        m_session = std::move(*session);
    else
        emit notice(session.error().message());
}

Result<> Workspace::start(const Scenario& scenario, const Entries& played)
{
    return trackWrite(Session::start(*m_library, scenario, played).map([this](std::unique_ptr<Session> session) {
        setSession(std::move(session));
    }));
}

Result<> Workspace::resume(SessionId id)
{
    return Session::open(*m_library, id).map([this](std::unique_ptr<Session> session) {
        setSession(std::move(session));
    });
}

void Workspace::closeSession()
{
    setSession(nullptr);
}

void Workspace::setSession(std::unique_ptr<Session> session)
{
    m_session.swap(session);
    rememberInPlay();
    emit sessionChanged();
}

// With the newest session that the window has seen, so that one added here for review is not taken for the game.
void Workspace::rememberInPlay()
{
    const auto newest = m_library->sessions().newest();
    const QJsonObject now{{"session", qToUnderlying(m_session ? m_session->id() : SessionId{})},
                          {"newest", qToUnderlying(newest.value_or(std::nullopt).value_or(SessionId{}))}};
    // If this is not stored, the next start only opens another battle.
    if (newest && *newest && !m_trouble && now != m_library->preference(inPlay))
        std::ignore = m_library->setPreference(inPlay, now);
}

Result<> Workspace::trackWrite(Result<> write)
{
    if (write) {
        if (!holdsEdits())
            setTrouble(std::nullopt);
    } else if (write.error().fault == Fault::Stale) {
        poll();
    } else if (write.error().fault != Fault::Refused) {
        m_troubleIsPolled = write.error().fault == Fault::Busy;
        setTrouble(write.error());
    }
    return write;
}

void Workspace::setTrouble(std::optional<Error> trouble)
{
    const auto text = [](const std::optional<Error>& error) { return error ? error->message() : QString(); };
    const bool changed = text(trouble) != text(m_trouble);
    m_trouble = std::move(trouble);
    if (changed)
        emit troubleChanged();
}

std::optional<Error> Workspace::fileTrouble() const
{
    const QFileInfo file(m_library->path());
    const Database& database = m_library->database();
    if (!file.exists())
        return database.error(Fault::Unwritable, local.tr("The library has been moved or removed."));
    if (!file.isWritable() || !QFileInfo(file.absolutePath()).isWritable())
        return database.readOnly();
    if (const QStorageInfo disk(file.absolutePath()); disk.bytesTotal() > 0 && disk.bytesFree() < leastFreeBytes)
        return database.error(Fault::Unwritable, local.tr("The disk is full."));
    return std::nullopt;
}

void Workspace::poll()
{
    if (!m_library) {
        if (m_trouble && m_trouble->fault == Fault::Busy)
            open();
        return;
    }
    const bool isReplaced = QFile::exists(m_path) && m_library->isReplaced();
    std::optional<Error> found = isReplaced ? m_library->database().replaced() : fileTrouble();
    if (const auto read = m_session ? m_session->refresh() : Result<>(); !read && !found) {
        // A lock that only delays this look is no trouble yet, and no news of an earlier one.
        if (read.error().fault == Fault::Busy)
            return;
        found = read.error();
    }
    if (holdsEdits() && !found) {
        std::ignore = trackWrite(storeHeldEdits());
    } else if (!m_trouble || m_troubleIsPolled) {
        m_troubleIsPolled = true;
        setTrouble(found);
    }
    rememberInPlay();
    if (!found)
        emit polled();
}

void Workspace::backUpIfDue()
{
    if (!m_library || m_trouble || (m_backup && m_backup->isRunning()))
        return;
    m_backup.reset(QThread::create([this, path = m_library->path()] {
        if (const QStringList warnings = battlesheet::backUpIfDue(path); !warnings.isEmpty())
            emit notice(warnings.first());
    }));
    m_backup->start(QThread::LowPriority);
}

Result<> Workspace::writeOrHold(const QString& key, std::function<Result<>()> write, const QVariant& typed)
{
    m_heldEdits.erase(key);
    const Result<> written = write();
    if (!written && isWorthTryingAgain(written.error()))
        m_heldEdits[key] = {std::move(write), typed};
    return trackWrite(written);
}

Result<> Workspace::editAlbum(const Session& session, const QString& key, std::function<Result<>(const Album&)> change,
                              const QVariant& typed)
{
    const auto write = [this, id = session.id(), title = session.title(), change = std::move(change)] {
        // By the time that it is tried again, another library may be open, with another battle under this id.
        return m_library->sessions().summary(id).and_then([&](const SessionSummary& summary) {
            return summary.title == title ? change(Album(m_library->database(), id))
                                          : failure(local.tr("It is no longer in the library."), title);
        });
    };
    return writeOrHold(key, write, typed);
}

QVariant Workspace::heldEdit(const QString& key) const
{
    const auto found = m_heldEdits.find(key);
    return found == m_heldEdits.end() ? QVariant() : found->second.typed;
}

Result<> Workspace::storeHeldEdits()
{
    while (holdsEdits()) {
        const auto [key, edit] = *m_heldEdits.begin();
        Result<> written = edit.write();
        if (!written && isWorthTryingAgain(written.error()))
            return written;
        m_heldEdits.erase(key);
        if (!written)
            emit notice(written.error().message());
    }
    return {};
}

void Workspace::holdUnsaved(std::optional<HeldStep> step)
{
    m_unsaved = std::move(step);
}

std::optional<HeldStep> Workspace::takeUnsaved()
{
    auto held = std::exchange(m_unsaved, std::nullopt);
    return held && m_session && held->session == m_session->id() ? std::move(held) : std::nullopt;
}

// If another library was copied over ours, the battle in play is left only in memory, and no copy of the file has it.
Result<SessionId> Workspace::keepBattleIn(const QString& path)
{
    if (!m_session)
        return SessionId{};
    if (const auto read = m_session->refresh(); read || read.error().fault != Fault::Replaced)
        return m_session->id();
    return Library::open(path).and_then([this](const std::unique_ptr<Library>& copy) {
        return Session::start(*copy, m_session->scenario(), m_session->history().entries())
            .map([](const std::unique_ptr<Session>& kept) { return kept->id(); });
    });
}

Result<> Workspace::carryOnIn(const QString& path)
{
    // Even a removed file can still be read through the connection that has it open. With none, there is nothing to
    // copy.
    const Result<> copied = m_library ? copyLibrary(*m_library, path) : Result<>();
    return copied.and_then([&] { return keepBattleIn(path); }).and_then([&](SessionId playing) -> Result<> {
        m_path = path;
        load(playing);
        if (m_unsaved)
            m_unsaved->session = playing;
        emit opened();
        return m_library ? Result<>() : failure(*m_trouble);
    });
}

Result<QString> Workspace::replaceLibrary(const std::optional<QString>& backup)
{
    close();
    const Backups backups(m_path);
    auto aside = backup ? backups.restore(*backup) : backups.setAside();
    open();
    return aside;
}

} // namespace battlesheet
