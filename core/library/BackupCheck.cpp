#include "library/BackupCheck.h"

#include "session/Session.h"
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
    return warnings;
}

} // namespace battlesheet
