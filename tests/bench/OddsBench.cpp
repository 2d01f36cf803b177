#include "Bench.h"
#include "Fixtures.h"
#include "analysis/Odds.h"
#include "analysis/Trials.h"
#include "formats/RuleSetJson.h"

namespace battlesheet::bench {
namespace {

constexpr int plays = 10'000;

void againstPlay(const QString& what, const Battle& battle, const Action& action, double ratio)
{
    const auto play = [&] {
        for (int seed = 0; seed < plays; ++seed)
            resolve(battle, action, givenOrApp({}, seed));
    };
    // Ten at a time, since one alone is over before the caches have forgotten the baseline.
    constexpr int repeats = 10;
    const auto exact = [&] {
        for (int repeat = 0; repeat < repeats; ++repeat)
            oddsOf(battle, action).value();
    };
    Timing timing = compare(9, exact, play);
    timing.measured /= repeats;
    timesFaster("Exact odds of " + what + ", against 10,000 plays", timing, ratio);
}

void allArtillery(const Battle& battle, const std::vector<UnitId>& batteries, const UnitId& target)
{
    for (const UnitId& battery : batteries) {
        for (const char* posture : {"column", "line", "cover"}) {
            for (const Ammo ammo : {Ammo::Ball, Ammo::Canister}) {
                for (int range = 0; range <= 45; ++range)
                    oddsOf(battle, Bombard{battery, target, ammo, posture, Decimal::whole(range)}).value();
            }
        }
    }
}

void measureOdds()
{
    const Battle club = fixtures::battleOf(fixtures::sample("club-night"));
    const Melee melee{{"A3"}, {"G3"}, UnitId{"A1"}, UnitId{"G1"}};
    againstPlay("a melee with both supports", club, melee, 10);
    againstPlay("fire", club, Fire{{"A1"}, {"G3"}}, 100);

    Scenario scenario = fixtures::sample("napoleonic");
    std::vector<UnitId> batteries;
    for (const char* type : {"light-battery", "medium-battery", "heavy-battery"}) {
        scenario.sides[0].troops[0].units.push_back({.id = type, .type = type, .stands = 3});
        batteries.push_back({type});
    }
    scenario.sides[1].troops[0].units.push_back({.id = "foot", .type = "medium-infantry", .stands = 6});
    const Battle guns = fixtures::battleOf(scenario);
    againstPlay("ball", guns, Bombard{batteries[1], {"foot"}, Ammo::Ball, "column", Decimal::whole(22)}, 100);
    againstPlay("canister", guns, Bombard{batteries[1], {"foot"}, Ammo::Canister, "column", Decimal::whole(8)}, 100);
    figure("All 828 artillery distributions", milliseconds(9, [&] { allArtillery(guns, batteries, {"foot"}); }));
    figure("Exact odds of a charge under fire with both supports",
           milliseconds(9, [&] { oddsOf(club, Charge{melee, true}).value(); }));
}

void measureProcedures()
{
    const RuleSet rules = readRuleSet(fixtures::json(R"({'id': 'horde', 'plays': {}, 'types': [{'id': 'foot'}],
        'counters': [{'id': 'damage'}],
        'procedures': [{'id': 'fight', 'target': 'enemy', 'asks': [{'id': 'dice', 'most': 200}], 'steps': [
            {'id': 'hits', 'throw': 'dice', 'need': '4', 'reroll': '1'}, {'id': 'wounds', 'throw': 'hits', 'need': '5'},
            {'count': 'damage', 'add': 'wounds'},
            {'id': 'test', 'throw': '2', 'plus': 'target.damage', 'by': 'target'},
            {'id': 'again', 'if': 'test > 17', 'throw': '2', 'plus': 'target.damage', 'by': 'target'},
            {'if': 'again > 17', 'remove': 'routed'}]}]})"))
                              .value();
    const Battle battle = trialBattle(rules, rules.procedures[0], rules.types[0], rules.types[0], 0).value();
    const auto with = [&](int dice) {
        Act act = trialAct(rules.procedures[0]);
        act.with["dice"] = dice;
        return act;
    };
    const auto oddsWith = [&](int dice) { return [&, dice] { oddsOf(battle, with(dice)).value(); }; };
    const auto play = [&] {
        for (int seed = 0; seed < 200; ++seed)
            resolve(battle, with(60), givenOrApp({}, seed));
    };
    atMost("Exact odds of 60 dice to hit with re-rolls, to wound and a re-rolled test, against 200 plays",
           compare(15, oddsWith(60), play), 1);
    atMost("The same with 200 dice, against 60", compare(15, oddsWith(200), oddsWith(60)), 15);
}

const Benchmark procedures("procedures", measureProcedures);
const Benchmark odds("odds", measureOdds);

} // namespace
} // namespace battlesheet::bench
