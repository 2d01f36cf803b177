#include "Command.h"
#include "ScenarioJson.h"
#include "Tr.h"
#include "Wording.h"

namespace battlesheet {
namespace {

Exit run(Invocation& call)
{
    const auto scenario = readScenarioFile(call.argument(), call.houseRules());
    if (!scenario)
        return Invocation::fail(scenario.error());
    const auto session = call.library().and_then([&](Library* library) { return Session::start(*library, *scenario); });
    if (!session)
        return Invocation::fail(session.error());
    for (const QString& advice : setUpAdvice((*session)->battle()))
        Invocation::warn(advice);
    Invocation::print(QString::number(qToUnderlying((*session)->id())));
    return Exit::Done;
}

} // namespace

Command newCommand()
{
    return {"new", "SCENARIO.json", Tr::tr("Starts a session and prints its id."), {}, run};
}

} // namespace battlesheet
