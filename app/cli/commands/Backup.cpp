#include "cli/Command.h"
#include "library/BackupCheck.h"
#include "store/Backups.h"
#include "text/Tr.h"

#include <QDir>

namespace battlesheet {
namespace {

Exit backUp(Invocation& call)
{
    if (const auto exists = call.libraryExists(); !exists || !*exists)
        return Invocation::fail(exists ? Error{Tr::tr("The file is missing or empty."), call.libraryPath()}
                                       : exists.error());
    const auto made = call.library().and_then([&](Library* library) {
        if (!call.has("out"))
            return Backups(library->path()).make(library->database());
        return copyDatabase(library->database(), call.value("out")).map([&] { return call.value("out"); });
    });
    if (!made)
        return Invocation::fail(made.error());
    Invocation::print(QDir::toNativeSeparators(*made));
    for (const QString& warning : warningsAboutBackup(*made, Scrutiny::Replay))
        Invocation::warn(warning);
    return Exit::Done;
}

Exit restore(Invocation& call)
{
    const Backups backups(call.libraryPath());
    const QString from =
        call.argument().isEmpty() ? backups.newestSound().value_or(QFileInfo()).filePath() : call.argument();
    if (from.isEmpty())
        return Invocation::fail({Tr::tr("There is no sound backup."), QDir::toNativeSeparators(backups.folder())});
    const auto aside = backups.restore(from);
    if (!aside)
        return Invocation::fail(aside.error());
    if (QFileInfo::exists(*aside))
        Invocation::print(fill(Tr::tr("The earlier library is kept as %1."), QDir::toNativeSeparators(*aside)));
    return Exit::Done;
}

} // namespace

Command backupCommand()
{
    return {"backup",
            {},
            Tr::tr("Makes a checked copy of the library."),
            {{"out", Tr::tr("The file to write."), "FILE"}},
            backUp};
}

Command restoreCommand()
{
    return {
        "restore", "[BACKUP]", Tr::tr("Puts a backup, or the newest sound one, in the library's place."), {}, restore};
}

} // namespace battlesheet
