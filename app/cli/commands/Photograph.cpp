#include "cli/Command.h"
#include "render/Picture.h"
#include "session/SessionAlbum.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Exit runPhotograph(Invocation& call)
{
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());
    const int last = (*session)->history().size();
    bool isNumber = true;
    const int moment = call.has("at") ? call.value("at").toInt(&isNumber) : last;
    if (!isNumber || moment < 0 || moment > last)
        return Invocation::misuse(explain(local, {Reason::OutOfRange, {}, 0, last, "--at"}).message());

    const auto added = readPictureFile(call.argument()).and_then([&](const Picture& picture) {
        return albumOf(**session).add(moment, call.value("caption").simplified(), bytesOf(picture));
    });
    return added ? Exit::Done : Invocation::fail(added.error());
}

} // namespace

Command photographCommand()
{
    return {"photograph",
            "FILE",
            local.tr("Attaches a photograph to a moment of the session."),
            {{"at", local.tr("After this many actions, in place of the last."), "N"},
             {"caption", local.tr("The words beneath it."), "TEXT"}},
            runPhotograph};
}

} // namespace battlesheet
