#include "cli/Command.h"
#include "library/BackupCheck.h"
#include "library/Overwriting.h"
#include "store/Backups.h"
#include "store/PicturePool.h"
#include "text/Language.h"

#include <QDir>

namespace battlesheet {
namespace {

Exit backUp(Invocation& call)
{
    if (const auto exists = call.libraryExists(); !exists || !*exists)
        return Invocation::fail(exists ? Error{local.tr("The file is missing or empty."), call.libraryPath()}
                                       : exists.error());
    const auto made = call.library().and_then([&](Library* library) {
        if (call.has("out"))
            return copyLibrary(*library, call.value("out")).map([&] { return call.value("out"); });
        mendPictures(library->path());
        return Backups(library->path()).make(library->database());
    });
    if (!made)
        return Invocation::fail(made.error());
    Invocation::print(QDir::toNativeSeparators(*made));
    Invocation::warn(warningsAboutBackup(*made, Scrutiny::Replay));
    return Exit::Done;
}

Exit restore(Invocation& call)
{
    const Backups backups(call.libraryPath());
    const QString from =
        call.argument().isEmpty() ? backups.newestSound().value_or(QFileInfo()).filePath() : call.argument();
    if (from.isEmpty())
        return Invocation::fail({local.tr("There is no sound backup."), QDir::toNativeSeparators(backups.folder())});
    const auto aside = backups.restore(from);
    if (!aside)
        return Invocation::fail(aside.error());
    if (QFileInfo::exists(*aside))
        Invocation::print(local.say("The earlier library is kept as %1.", QDir::toNativeSeparators(*aside)));
    Invocation::warn(warningsAboutBackup(call.libraryPath(), Scrutiny::Checksums));
    return Exit::Done;
}

} // namespace

Command backupCommand()
{
    return {"backup",
            {},
            local.tr("Makes a checked copy of the library."),
            {{"out", local.tr("The file to write."), "FILE"}},
            backUp};
}

Command restoreCommand()
{
    return {"restore",
            "[BACKUP]",
            local.tr("Puts a backup, or the newest sound one, in the library's place."),
            {},
            restore};
}

} // namespace battlesheet
