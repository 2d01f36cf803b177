#include "cli/Command.h"
#include "formats/ScenarioJson.h"
#include "render/OwnLanguage.h"
#include "render/Picture.h"
#include "text/Names.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

Exit runNew(Invocation& call)
{
    const auto scenario = readScenarioFile(call.argument(), call.houseRules()).and_then(checkPictures);
    if (!scenario)
        return Invocation::fail(scenario.error());
    const auto session = call.library().and_then([&](Library* library) { return Session::start(*library, *scenario); });
    if (!session)
        return Invocation::fail(session.error());
    for (const QString& advice : setUpAdvice(ownLanguage(), (*session)->battle()))
        Invocation::warn(advice);
    Invocation::print(QString::number(qToUnderlying((*session)->id())));
    return Exit::Done;
}

} // namespace

Command newCommand()
{
    return {"new", "SCENARIO.json", Tr::tr("Starts a session and prints its id."), {}, runNew};
}

} // namespace battlesheet
