#include "library/BackupCheck.h"

#include "session/Session.h"
#include "store/Album.h"
#include "store/Backups.h"
#include "store/PicturePool.h"
#include "text/Language.h"

namespace battlesheet {

QStringList warningsAboutBackup(const QString& path, Scrutiny scrutiny)
{
    const auto backup = Library::open(path, {.access = Database::Access::ReadOnly});
    if (!backup)
        return {backup.error().message()};
    const SessionStore store = (*backup)->sessions();
    const auto sessions = store.list();
    if (!sessions)
        return {sessions.error().message()};

    QStringList warnings;
    QStringList lost;
    for (const SessionSummary& session : *sessions) {
        const bool opens = scrutiny == Scrutiny::Replay ? Session::open(**backup, session.id).has_value()
                                                        : store.scenario(session.id) && store.log(session.id);
        if (!opens) {
            warnings << local.say("Session %1, “%2”, is damaged, and does not open in this backup either. An earlier "
                                  "backup may hold it whole.",
                                  QString::number(qToUnderlying(session.id)), session.title);
        }
        lost << Album((*backup)->database(), session.id).lostPhotographs();
    }
    if (!lost.isEmpty()) {
        warnings << local.tr("This backup lacks %n photograph(s). Automatic backups keep theirs in the folder "
                             "“photographs” beside them.",
                             nullptr, static_cast<int>(lost.size()));
    }
    return warnings + lost;
}

QStringList backUpIfDue(const QString& libraryPath)
{
    const Backups backups(libraryPath);
    if (!backups.isDue())
        return {};
    mendPictures(libraryPath);
    const auto made = Database::open(libraryPath, Database::Access::ReadOnly, LibraryOptions().patience)
                          .and_then([&](const std::unique_ptr<Database>& library) { return backups.make(*library); });
    if (!made)
        return {local.say("No backup could be made. %1", made.error().message())};
    return warningsAboutBackup(*made, Scrutiny::Checksums);
}

} // namespace battlesheet
