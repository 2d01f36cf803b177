#include "library/BackupCheck.h"

#include "session/Session.h"
#include "store/Backups.h"
#include "store/PicturePool.h"
#include "text/Tr.h"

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
    for (const SessionSummary& session : *sessions) {
        const bool opens = scrutiny == Scrutiny::Replay ? Session::open(**backup, session.id).has_value()
                                                        : store.scenario(session.id) && store.log(session.id);
        if (!opens) {
            warnings << fill(Tr::tr("Session %1, “%2”, is damaged, and does not open in this backup either. An earlier "
                                    "backup may hold it whole."),
                             QString::number(qToUnderlying(session.id)), session.title);
        }
    }
    const auto isMissing = [&](const QString& digest) {
        return !PicturePool::beside(path).has(digest) &&
               storedPicture((*backup)->database(), digest).value_or(QByteArray()).isEmpty();
    };
    const QSet<QString> shown = picturesShownIn((*backup)->database()).value_or(QSet<QString>());
    if (const auto missing = std::ranges::count_if(shown, isMissing); missing > 0) {
        warnings << Tr::tr("This backup lacks %n photograph(s). Automatic backups keep theirs in the folder "
                           "“photographs” beside them.",
                           nullptr, static_cast<int>(missing));
    }
    return warnings;
}

QStringList backUpIfDue(const QString& libraryPath)
{
    const Backups backups(libraryPath);
    if (!backups.isDue())
        return {};
    const auto made = Database::open(libraryPath, Database::Access::ReadOnly, LibraryOptions().patience)
                          .and_then([&](const std::unique_ptr<Database>& library) { return backups.make(*library); });
    if (!made)
        return {fill(Tr::tr("No backup could be made. %1"), made.error().message())};
    return warningsAboutBackup(*made, Scrutiny::Checksums);
}

} // namespace battlesheet
