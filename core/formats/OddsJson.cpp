#include "formats/OddsJson.h"

#include <QJsonArray>

#include <algorithm>
#include <functional>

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

QJsonObject writeChanges(const Changes& changes)
{
    QJsonObject object;
    for (const auto& [change, chance] : changes)
        object[QString::number(change)] = std::min(chance, 1.0);
    return object;
}

QJsonObject writeFate(const RuleSet& rules, const Fate& fate)
{
    const auto byId = [](const auto& items, const auto& values, const auto& write) {
        QJsonObject object;
        for (std::size_t place = 0; place < items.size(); ++place)
            object[QString::fromStdString(items[place].id)] = write(values[place]);
        return object;
    };
    QJsonObject object{{"destroyed", std::min(fate.destroyed, 1.0)},
                       {"markers", byId(rules.markers, fate.markers, [](double it) { return std::min(it, 1.0); })},
                       {"tracks", byId(rules.tracks, fate.tracks, writeChanges)},
                       {"counters", byId(rules.counters, fate.counters, writeChanges)},
                       {"figuresLost", writeChanges(fate.figuresLost)}};
    if (rules.plays.sheet)
        object["boxesCrossed"] = writeChanges(fate.boxesLost);
    return object;
}

QJsonObject writeActOdds(const RuleSet& rules, const ActOdds& odds)
{
    QJsonObject said;
    for (const auto& [text, chance] : odds.said)
        said[QString::fromStdString(text)] = std::min(chance, 1.0);
    QJsonObject object{{"said", said}, {"unit", writeFate(rules, odds.unit)}};
    if (odds.target)
        object["target"] = writeFate(rules, *odds.target);
    return object;
}

QJsonObject writeRisk(const Battle& battle, const Action& action, const Risk& risk)
{
    QJsonObject object{{"destroyed", risk.destroyed}};
    if (isOneOf<Bombard, Volley, Casualties>(action)) {
        object["casualties"] = listOf(risk.casualties);
        object["mean"] = risk.casualties.mean();
    }
    if (!isOneOf<Bombard, Volley, Casualties>(action) || (battle.rules().plays.sheet && !isOneOf<Casualties>(action))) {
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
    if (odds.act)
        return writeActOdds(battle.rules(), *odds.act);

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
