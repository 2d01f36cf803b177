#include "battle/Answerers.h"
#include "cli/Command.h"
#include "formats/ActionJson.h"
#include "formats/OddsJson.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Result<QJsonObject> answer(const Battle& battle, const Request& request)
{
    if (const auto refusal = checkGiven(battle, request.action, request.given))
        return failure(explain(local, *refusal));
    return oddsOf(battle, request.action)
        .map_error([](const Refusal& it) { return explain(local, it); })
        .map([&](const Odds& odds) {
            QJsonObject object = writeOdds(battle, request.action, odds);
            object["ok"] = true;
            return object;
        });
}

Exit runOdds(Invocation& call)
{
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());
    return call.answerLines([&](QJsonObject line) {
        line.remove("dice");
        return (*session)->refresh().and_then([&] { return readRequest(line); }).and_then([&](const Request& request) {
            return answer((*session)->battle(), request);
        });
    });
}

} // namespace

Command oddsCommand()
{
    return {"odds", "[FILE]", local.tr("Gives the exact odds of each action line, and changes nothing."), {}, runOdds};
}

} // namespace battlesheet
