#include "cli/Command.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "text/Names.h"

#include <QFileInfo>

namespace battlesheet {
namespace {

Exit runNew(Invocation& call)
{
    // A file of a sample's name comes first.
    const bool isSample = sampleNames().contains(call.argument()) && !QFileInfo(call.argument()).isFile();
    const auto scenario = isSample ? sampleScenario(call.argument())
                                   : readScenarioFile(call.argument(), call.houseRules()).and_then(checkPictures);
    if (!scenario && !QFileInfo::exists(call.argument()) && !call.argument().contains(u'.'))
        Invocation::warn(local.say("The samples are %1.", sampleNames().join(", ")));
    if (!scenario)
        return Invocation::fail(scenario.error());
    const auto session = call.library().and_then([&](Library* library) { return Session::start(*library, *scenario); });
    if (!session)
        return Invocation::fail(session.error());
    for (const QString& advice : setUpAdvice(local, (*session)->battle()))
        Invocation::warn(advice);
    Invocation::print(QString::number(qToUnderlying((*session)->id())));
    return Exit::Done;
}

} // namespace

Command newCommand()
{
    return {"new",
            "SCENARIO",
            local.tr("Starts a session from a file, or a sample such as river-crossing, and prints its id."),
            {},
            runNew};
}

} // namespace battlesheet
