#include "library/SessionFiles.h"

#include "formats/Files.h"
#include "session/Session.h"
#include "store/Album.h"
#include "store/Copies.h"
#include "store/PicturePool.h"
#include "text/Language.h"

#include <QDir>
#include <QTemporaryDir>
#include <QUuid>

#include <algorithm>

namespace battlesheet {
namespace {

struct StoredSession {
    SessionSummary summary;
    QByteArray scenario;
    std::vector<LogRow> log;
};

Result<StoredSession> readWhole(const SessionStore& store, SessionId id)
{
    // Another program may play between the summary and the log.
    for (;;) {
        auto summary = store.summary(id);
        auto scenario = summary.and_then([&](const SessionSummary&) { return store.scenario(id); });
        auto log = scenario.and_then([&](const QByteArray&) { return store.log(id); });
        if (!log)
            return failure(log.error());
        if (std::ssize(*log) == summary->logRows)
            return StoredSession{std::move(*summary), std::move(*scenario), std::move(*log)};
    }
}

Result<> checkFolder(const QTemporaryDir& folder)
{
    return folder.isValid() ? Result<>() : failure(writeError(QDir::tempPath(), folder.errorString()));
}

Result<StoredSession> readOnlySession(Library& file)
{
    if (const auto ours = checkSchema(file.database(), migrations(), Additions::Refused); !ours)
        return failure(ours.error());
    if (const auto sound = file.database().checkIntegrity(); !sound)
        return failure(sound.error());
    const auto sessions = file.sessions().list();
    if (!sessions)
        return failure(sessions.error());
    if (sessions->size() != 1) {
        return failure(local.tr("This is a library of %n session(s), not one exported session.", nullptr,
                                static_cast<int>(sessions->size())),
                       {}, Fault::Foreign);
    }
    const SessionSummary& summary = sessions->front();
    const auto session = Session::open(file, summary.id);
    if (!session)
        return failure(session.error());
    if (summary.uuid.isEmpty() || !summary.started.isValid() || !summary.played.isValid() ||
        summary.title.toUcs4().size() > limits::nameLength || summary.progress != (*session)->progress())
        return failure(file.database().damaged());
    return readWhole(file.sessions(), summary.id);
}

struct SessionFile {
    StoredSession session;
    /// Kept open for its photographs, which are too large to hold all at once.
    std::unique_ptr<Library> library;
};

/// Works on a copy, since a file from an older version has to be brought up to date before it can be read.
Result<SessionFile> readSessionFile(const QString& path, const QTemporaryDir& folder)
{
    const QString place = QDir::toNativeSeparators(path);
    if (const auto present = checkNotEmpty(path); !present)
        return failure(present.error());
    if (const auto made = checkFolder(folder); !made)
        return failure(made.error());
    const QString copy = folder.filePath("session.sqlite");
    if (const auto copied = copyClosedDatabase(path, copy); !copied)
        return failure(copied.error());
    return Library::open(copy)
        .and_then([&](std::unique_ptr<Library> file) {
            // It may be an automatic backup, whose pictures lie beside it.
            mendPictures(copy, path);
            return readOnlySession(*file).map(
                [&](StoredSession session) { return SessionFile{std::move(session), std::move(file)}; });
        })
        .map_error([&](const Error& error) { return Error{error.cause, place, error.fault}; });
}

bool beginsWith(const StoredSession& longer, const StoredSession& shorter)
{
    return longer.scenario == shorter.scenario && longer.log.size() >= shorter.log.size() &&
           std::equal(shorter.log.begin(), shorter.log.end(), longer.log.begin(), isSameRow);
}

Result<ImportedSession> merge(const SessionStore& store, StoredSession incoming, ImportedSession::As ifAdded)
{
    const auto known = store.withUuid(incoming.summary.uuid);
    if (!known)
        return failure(known.error());
    if (!*known)
        return store.add(incoming.summary, incoming.scenario, incoming.log).map([&](SessionId id) {
            return ImportedSession{id, ifAdded};
        });

    const SessionId id = **known;
    const auto held = readWhole(store, id);
    if (!held && held.error().fault != Fault::Damaged)
        return failure(held.error());
    // A sound version is kept beside a damaged one, which is how a session is brought back from a backup.
    if (!held || (!beginsWith(*held, incoming) && !beginsWith(incoming, *held))) {
        // Derived, not drawn, so that importing this version again finds it.
        incoming.summary.uuid = QUuid::createUuidV5(QUuid(), incoming.summary.uuid).toString(QUuid::WithoutBraces);
        return merge(store, std::move(incoming), ImportedSession::As::OtherVersion);
    }

    Result<> stored = held->summary.deleted ? store.setDeleted(id, false) : Result<>();
    for (auto row = static_cast<int>(held->log.size()); stored && row < std::ssize(incoming.log); ++row)
        stored = store.append(id, row, incoming.log[row], incoming.summary.progress);
    return stored.map([&] {
        return ImportedSession{id, incoming.log.size() > held->log.size() ? ImportedSession::As::Continuation
                                                                          : ImportedSession::As::AlreadyThere};
    });
}

QString outcomeOfImport(ImportedSession::As as)
{
    switch (as) {
    case ImportedSession::As::AlreadyThere: return local.tr("That session is already in the library.");
    case ImportedSession::As::Continuation:
        return local.tr("That session was in the library, and now has the later play too.");
    case ImportedSession::As::OtherVersion:
        return local.tr("That session went differently in this library, so both versions are kept.");
    case ImportedSession::As::New: break;
    }
    return local.tr("The session has been imported.");
}

} // namespace

Result<> exportSession(Library& library, SessionId id, const QString& path)
{
    if (!Album(library.database(), id).lostPhotographs().isEmpty())
        mendPictures(library.path(), path);
    const auto whole = checkMayOverwrite(path, &library).and_then([&] { return readWhole(library.sessions(), id); });
    if (!whole)
        return failure(whole.error());

    const QTemporaryDir folder;
    return checkFolder(folder)
        .and_then([&] { return Library::open(folder.filePath("session.sqlite")); })
        .and_then([&](const std::unique_ptr<Library>& file) {
            return file->sessions()
                .add(whole->summary, whole->scenario, whole->log)
                .and_then(
                    [&](SessionId copy) { return Album(file->database(), copy).takeAll({library.database(), id}); })
                .and_then([&] { return copyDatabase(file->database(), path, {.label = std::nullopt}); });
        });
}

Result<ImportedSession> importSession(Library& library, const QString& path)
{
    const QTemporaryDir folder;
    const auto incoming = readSessionFile(path, folder);
    if (!incoming)
        return failure(incoming.error());
    ImportedSession imported;
    const auto mergeIn = [&] {
        return merge(library.sessions(), incoming->session, ImportedSession::As::New)
            .and_then([&](const ImportedSession& done) {
                imported = done;
                imported.lostPhotographs =
                    Album(incoming->library->database(), incoming->session.summary.id).lostPhotographs();
                return Album(library.database(), done.id)
                    .takeAll({incoming->library->database(), incoming->session.summary.id})
                    .map_error([&](const Error& error) {
                        return error.fault == Fault::Refused ? error.within(QDir::toNativeSeparators(path)) : error;
                    });
            });
    };
    return library.database().transaction(mergeIn).map([&] { return imported; });
}

QString importedText(const ImportedSession& imported)
{
    return (QStringList(outcomeOfImport(imported.as)) + imported.lostPhotographs).join(u' ');
}

} // namespace battlesheet
