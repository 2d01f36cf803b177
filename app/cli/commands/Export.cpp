#include "Output.h"
#include "Tr.h"
#include "Transfer.h"

namespace battlesheet {
namespace {

Exit run(Invocation& call)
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
    return {"export", {}, Tr::tr("Writes one session to a file of its own."), {outOption()}, run};
}

} // namespace battlesheet
