#include "cli/Command.h"
#include "library/SessionFiles.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Exit runImportSession(Invocation& call)
{
    const auto imported =
        call.library().and_then([&](Library* library) { return importSession(*library, call.argument()); });
    if (!imported)
        return Invocation::fail(imported.error());
    if (imported->as != ImportedSession::As::New || !imported->lostPhotographs.isEmpty())
        Invocation::warn(importedText(*imported));
    Invocation::print(QString::number(qToUnderlying(imported->id)));
    return Exit::Done;
}

} // namespace

Command importSessionCommand()
{
    return {"import-session",
            "FILE",
            local.tr("Adds an exported session to the library, and prints its id."),
            {},
            runImportSession};
}

} // namespace battlesheet
