#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

Exit runExport(Invocation& call)
{
    const auto path = outPath(call);
    if (!path)
        return Invocation::misuse(path.error().message());
    const auto written = call.session().and_then(
        [&](const Session* session) { return exportSession(*call.library().value(), session->id(), *path); });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command exportCommand()
{
    return {"export", {}, Tr::tr("Writes one session to a file of its own."), {outOption()}, runExport};
}

} // namespace battlesheet
