#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "session/SessionAlbum.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Exit runExport(Invocation& call)
{
    const auto path = outPath(call);
    if (!path)
        return Invocation::misuse(path.error().message());
    const auto written = call.session().and_then([&](const Session* session) {
        return exportSession(session->library(), session->id(), *path).map([&] {
            Invocation::warn(albumOf(*session).lostPhotographs());
        });
    });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command exportCommand()
{
    return {"export", {}, local.tr("Writes one session to a file of its own."), {outOption()}, runExport};
}

} // namespace battlesheet
