#include "formats/OddsJson.h"

#include <QJsonArray>

#include <algorithm>

namespace battlesheet {
namespace {

QJsonArray listOf(const Chances& chances)
{
    QJsonArray list;
    std::ranges::copy(chances.list(), std::back_inserter(list));
    return list;
}

template <class... Kinds>
bool isOneOf(const Action& action)
{
    return (std::holds_alternative<Kinds>(action) || ...);
}

QJsonObject writeRisk(const Battle& battle, const Action& action, const Risk& risk)
{
    QJsonObject object{{"destroyed", risk.destroyed}};
    if (isOneOf<Bombard, Volley, Casualties>(action)) {
        object["casualties"] = listOf(risk.casualties);
        object["mean"] = risk.casualties.mean();
    } else {
        object["boxesLost"] = listOf(risk.boxesLost);
        object["setsLost"] = listOf(risk.setsLost);
        object["meanSetsLost"] = risk.setsLost.mean();
    }
    if (isOneOf<Fire>(action) || (battle.rules().plays.morale && isOneOf<Bombard, Volley, Charge>(action)))
        object["fallsBack"] = risk.fallsBack;
    return object;
}

} // namespace

QJsonObject writeOdds(const Battle& battle, const Action& action, const Odds& odds)
{
    QJsonObject object;
    if (odds.target && odds.melee)
        object["defender"] = writeRisk(battle, action, *odds.target);
    else if (odds.target)
        object = writeRisk(battle, action, *odds.target);
    if (odds.attacker)
        object["attacker"] = writeRisk(battle, action, *odds.attacker);

    if (odds.melee) {
        object["attackerWins"] = odds.melee->attackerWins;
        object["defenderWins"] = odds.melee->defenderWins;
        object["evaded"] = odds.melee->evaded;
        object["contact"] = odds.melee->contact;
    }

    if (isOneOf<MoveAll, RallyAll>(action)) {
        QJsonObject each;
        for (const TestOdds& test : odds.tests) {
            const std::string& id = test.unit ? battle.unit(*test.unit).id.text : battle.troop(test.troop).id.text;
            each[QString::fromStdString(id)] = test.passed;
        }
        object["passed"] = each;
    } else if (!odds.tests.empty()) {
        object["passed"] = odds.tests.front().passed;
    }
    return object;
}

} // namespace battlesheet
