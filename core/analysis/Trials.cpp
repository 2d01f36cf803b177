#include "analysis/Trials.h"

#include "battle/Answerers.h"
#include "battle/Muster.h"
#include "battle/Resolve.h"
#include "battle/Verbs.h"
#include "rules/Artillery.h"
#include "rules/Harm.h"
#include "rules/SizeLimits.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostRanges = 150;

/// A unit with this id, and its supporter with a "+" after it. One figure a stand suits any number of stands.
Army armyOf(const std::string& id, const UnitType& type, Contender contender)
{
    const UnitPlan unit{.id = id, .type = type.id, .stands = contender.stands, .figuresPerStand = 1};
    UnitPlan supporter = unit;
    supporter.id += '+';
    return {.troops = {{.officers = contender.officers, .units = {unit, supporter}}}};
}

std::optional<UnitId> supporterOf(const RuleSet& rules, const std::string& id, Contender contender)
{
    return contender.supported && rules.plays.morale ? std::optional(UnitId{id + '+'}) : std::nullopt;
}

bool ballIsBetter(const RangeTrial& trial)
{
    constexpr double rounding = 1e-12;
    return trial.ball.mean() > trial.canister.mean() + rounding;
}

} // namespace

tl::expected<Odds, Refusal> meleeTrial(const RuleSet& rules, const UnitType& attackerType, Contender attacker,
                                       const UnitType& defenderType, Contender defender)
{
    const Melee melee{{"a"}, {"d"}, supporterOf(rules, "a", attacker), supporterOf(rules, "d", defender)};
    return muster({.rules = rules, .sides = {armyOf("a", attackerType, attacker), armyOf("d", defenderType, defender)}})
        .and_then([&](const Battle& battle) { return oddsOf(battle, melee); });
}

tl::expected<Risk, Refusal> fireTrial(const RuleSet& rules, Contender firer)
{
    const auto able = std::ranges::find_if_not(rules.types, &UnitType::isBattery);
    const UnitType& type = able == rules.types.end() ? rules.types.front() : *able;
    const Contender target{.officers = rules.officers.perTroop};
    return muster({.rules = rules, .sides = {armyOf("a", type, firer), armyOf("d", type, target)}})
        .and_then([](const Battle& battle) { return oddsOf(battle, Fire{{"a"}, {"d"}}); })
        .map([](const Odds& odds) { return odds.target.value(); });
}

tl::expected<ArtilleryTrial, Refusal> artilleryTrial(const RuleSet& rules, const UnitType& battery, TargetClass target)
{
    Scenario scenario{.rules = rules, .sides = {armyOf("a", battery, {}), armyOf("d", battery, {.stands = 1})}};
    // A rule set need not have a posture of each class.
    scenario.rules.artillery.postures = {{.id = "target", .targetClass = target}};
    UnitPlan& butt = scenario.sides[1].troops[0].units[0];
    butt.figures = butt.figuresPerStand = limits::figures;
    const auto battle = muster(scenario);
    if (!battle)
        return tl::unexpected(battle.error());
    const auto shoot = [&](Ammo ammo, int range) {
        return oddsOf(*battle, Bombard{{"a"}, {"d"}, ammo, "target", Decimal::whole(range)});
    };
    if (const auto first = shoot(Ammo::Ball, 0); !first)
        return tl::unexpected(first.error());
    const auto at = [&](int range) {
        return RangeTrial{range, shoot(Ammo::Ball, range).value().target->casualties,
                          shoot(Ammo::Canister, range).value().target->casualties};
    };

    const int highestThrow = artilleryDice(rules.artillery, battery, target, Ammo::Ball).highest();
    const int reach = std::min(highestThrow * rules.artillery.rangeDivisor, limits::range);
    const int step = std::max(1, dividedRoundingUp(reach, mostRanges));
    ArtilleryTrial trial;
    for (int range = 0; range <= reach; range += step) {
        const RangeTrial& here = trial.ranges.emplace_back(at(range));
        if (!trial.ballTakesOver && ballIsBetter(here)) {
            int first = std::max(0, range - step + 1);
            while (first < range && !ballIsBetter(at(first)))
                ++first;
            trial.ballTakesOver = first;
        }
        if (here.ball.atLeast(1) == 0 && here.canister.atLeast(1) == 0)
            break;
    }
    return trial;
}

tl::expected<Battle, Refusal> trialBattle(const RuleSet& rules, const Procedure& procedure, const UnitType& unit,
                                          const UnitType& target, int harm)
{
    const auto planOf = [](const char* id, const UnitType& type) {
        return UnitPlan{.id = id, .type = type.id, .stands = Contender().stands};
    };
    Scenario scenario{.rules = rules, .sides = {Army{.troops = {{.units = {planOf("A1", unit)}}}}, Army()}};
    if (procedure.target == Aim::Enemy)
        scenario.sides[1].troops.emplace_back();
    if (procedure.target)
        scenario.sides.at(procedure.target == Aim::Enemy ? 1 : 0).troops[0].units.push_back(planOf("B1", target));
    return muster(scenario).map([&](const Battle& fresh) {
        if (harm == 0 || !hasHarmRecord(rules))
            return fresh;
        const Resolution harmed = resolve(fresh, harmAction(fresh, {fresh.unitCount() - 1}, harm), usualChoice);
        return harmed.isDone() ? harmed.battle : fresh;
    });
}

Act trialAct(const Procedure& procedure)
{
    return {procedure.id, {"A1"}, procedure.target ? std::optional(UnitId{"B1"}) : std::nullopt};
}

} // namespace battlesheet
