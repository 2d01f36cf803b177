#include "store/ServingLock.h"

#include "formats/Files.h"
#include "text/Language.h"

#include <QDir>

namespace battlesheet {

ServingLock::ServingLock(const QString& libraryPath, SessionId session)
    : m_file(followLinks(libraryPath) + ".serving-" + QString::number(qToUnderlying(session)))
{
    // An evening's serving must not go stale by age.
    m_file.setStaleLockTime(0);
}

bool ServingLock::tryLock(int milliseconds)
{
    // A killed program's process id may now be ours, so Qt would take it for alive. A file that is really held cannot
    // be removed.
    return m_file.tryLock(milliseconds) || (m_file.removeStaleLockFile() && m_file.tryLock(0));
}

Result<std::unique_ptr<ServingLock>> ServingLock::take(const QString& libraryPath, SessionId session)
{
    // Long enough for another program's `isHeld`, which takes the lock for a moment.
    constexpr int patienceMilliseconds = 150;
    std::unique_ptr<ServingLock> lock(new ServingLock(libraryPath, session));
    if (lock->tryLock(patienceMilliseconds))
        return lock;
    if (lock->m_file.error() == QLockFile::LockFailedError)
        return failure(local.tr("Another program is serving this battle to phones. Stop it first."), {}, Fault::Busy);
    return failure(local.tr("The library or its folder is read-only, or it has been replaced."),
                   QDir::toNativeSeparators(libraryPath), Fault::Unwritable);
}

bool ServingLock::isHeld(const QString& libraryPath, SessionId session)
{
    ServingLock probe(libraryPath, session);
    return QFile::exists(probe.m_file.fileName()) && !probe.tryLock(0) &&
           probe.m_file.error() == QLockFile::LockFailedError;
}

} // namespace battlesheet
