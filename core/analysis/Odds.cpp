#include "analysis/Odds.h"

#include "analysis/Outcomes.h"
#include "battle/Parties.h"
#include "battle/Phase.h"

#include <algorithm>
#include <numeric>

namespace battlesheet {
namespace {

/// Whose fate an action's odds are about.
struct AtStake {
    std::optional<UnitIndex> target;
    std::optional<UnitIndex> attacker;
    std::optional<TestKind> test;
    bool melee = false;
};

AtStake atStakeIn(const Battle& battle, const Action& action)
{
    const Parties parties = partiesTo(battle, action);
    const auto attacker = parties.isMutual ? parties.unit : std::nullopt;
    return std::visit(Overloaded{
                          [](const Move&) { return AtStake{.test = TestKind::Move}; },
                          [](const Close&) { return AtStake{.test = TestKind::Close}; },
                          [](const TestMorale&) { return AtStake{.test = TestKind::Morale}; },
                          [](const Rally&) { return AtStake{.test = TestKind::Rally}; },
                          [&](const OneOf<Cross, PlainHit, Casualties> auto&) { return AtStake{parties.unit}; },
                          [&](const Melee&) { return AtStake{parties.target, attacker, std::nullopt, true}; },
                          [&](const Charge&) { return AtStake{parties.target, attacker, TestKind::Close, true}; },
                          [&](const auto&) { return AtStake{parties.target, attacker}; },
                      },
                      action);
}

template <class Part>
Part& begun(std::optional<Part>& part)
{
    return part ? *part : part.emplace();
}

void addRisk(Risk& risk, UnitIndex unit, const Battle& before, const Resolution& outcome, double chance)
{
    const Battle& after = outcome.battle;
    const UnitState& was = before.state(unit);
    const UnitState& is = after.state(unit);
    risk.boxesLost.add(is.sheet.crossedBoxes() - was.sheet.crossedBoxes(), chance);
    risk.setsLost.add(std::max(0, after.setsLost(unit) - before.setsLost(unit)), chance);
    risk.casualties.add(std::max(0, is.roster.lost - was.roster.lost), chance);
    for (const Effect& effect : outcome.effects) {
        const auto* test = std::get_if<Tested>(&effect);
        if (test && test->kind == TestKind::Morale && test->unit == unit && !test->passed())
            risk.fallsBack += chance;
        if (const auto* destroyed = std::get_if<UnitDestroyed>(&effect); destroyed && destroyed->unit == unit)
            risk.destroyed += chance;
    }
}

void addTest(std::vector<TestOdds>& tests, TestKind kind, const Effects& effects, double chance)
{
    for (const Effect& effect : effects) {
        if (const auto* test = std::get_if<Tested>(&effect); test && test->kind == kind) {
            if (tests.empty())
                tests.push_back({test->troop, test->unit});
            tests.front().passed += test->passed() ? chance : 0;
        }
    }
}

void addMelee(MeleeOdds& melee, UnitIndex attacker, const Effects& effects, double chance)
{
    for (const Effect& effect : effects) {
        if (const auto* acted = std::get_if<Acted>(&effect); acted && *acted == Acted{attacker, Deed::Fought})
            melee.contact += chance;
        else if (const auto* won = std::get_if<MeleeWon>(&effect))
            (won->winner == attacker ? melee.attackerWins : melee.defenderWins) += chance;
        else if (std::holds_alternative<Evaded>(effect))
            melee.evaded += chance;
    }
}

tl::expected<Odds, Refusal> oddsOfOne(const Battle& battle, const Action& action)
{
    const AtStake parties = atStakeIn(battle, action);
    Odds odds;
    const auto refusal = forEachOutcome(battle, action, [&](const Resolution& outcome, double chance) {
        if (parties.test)
            addTest(odds.tests, *parties.test, outcome.effects, chance);
        if (parties.target)
            addRisk(begun(odds.target), *parties.target, battle, outcome, chance);
        if (parties.attacker)
            addRisk(begun(odds.attacker), *parties.attacker, battle, outcome, chance);
        if (parties.attacker && parties.melee)
            addMelee(begun(odds.melee), *parties.attacker, outcome.effects, chance);
    });
    if (refusal)
        return tl::unexpected(*refusal);
    return odds;
}

/// When a whole side tests, no test bears on another. Taken together they would be 2^n outcomes.
std::vector<Action> separateTests(const Battle& battle, const Action& action)
{
    std::vector<Action> tests;
    if (const auto* move = std::get_if<MoveAll>(&action)) {
        for (const TroopIndex troop : troopsToMove(battle, battle.find(move->side).value(), move->player))
            tests.emplace_back(Move{battle.troop(troop).id});
    } else if (const auto* rally = std::get_if<RallyAll>(&action)) {
        for (const UnitIndex unit : unitsToRally(battle, battle.find(rally->side).value(), rally->player))
            tests.emplace_back(Rally{battle.unit(unit).id});
    }
    return tests;
}

} // namespace

void Chances::add(int count, double chance)
{
    if (count >= std::ssize(m_chances))
        m_chances.resize(count + 1);
    m_chances.at(count) += chance;
}

double Chances::atLeast(int count) const
{
    const auto first = std::clamp<std::ptrdiff_t>(count, 0, std::ssize(m_chances));
    return std::accumulate(m_chances.begin() + first, m_chances.end(), 0.0);
}

double Chances::mean() const
{
    double sum = 0;
    for (int count = 1; count < std::ssize(m_chances); ++count)
        sum += count * m_chances[count];
    return sum;
}

int Chances::quantile(double share) const
{
    // So that a share which is met exactly is not missed by a rounding.
    constexpr double slack = 1e-12;
    int count = 0;
    for (double sum = of(0); count + 1 < std::ssize(m_chances) && (sum == 0 || sum + slack < share);)
        sum += of(++count);
    return count;
}

tl::expected<Odds, Refusal> oddsOf(const Battle& battle, const Action& action)
{
    if (const auto* act = std::get_if<Act>(&action))
        return oddsOfAct(battle, *act).map([](ActOdds odds) { return Odds{.act = std::move(odds)}; });
    if (!std::holds_alternative<MoveAll>(action) && !std::holds_alternative<RallyAll>(action))
        return oddsOfOne(battle, action);

    if (const auto refusal = refusalOf(battle, action))
        return tl::unexpected(*refusal);
    Odds odds;
    for (const Action& test : separateTests(battle, action))
        odds.tests.push_back(oddsOfOne(battle, test).value().tests.at(0));
    return odds;
}

} // namespace battlesheet
