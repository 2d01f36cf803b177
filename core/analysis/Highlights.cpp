#include "analysis/Highlights.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace battlesheet {
namespace {

using Kind = TurningPoint::Kind;
using Points = std::vector<TurningPoint>;

constexpr int fewestWorthTelling = 2;
constexpr int smallestUpset = 10;

void addGreatest(Points& points, const Points& candidates, int least)
{
    const auto greatest = std::ranges::max_element(candidates, {}, &TurningPoint::amount);
    if (greatest != candidates.end() && greatest->amount >= least)
        points.push_back(*greatest);
}

void addBlows(Points& points, const Statistics& statistics, const Entries& entries)
{
    Points blows;
    for (int index = 0; index < std::ssize(entries); ++index) {
        // A catch-up is many blows, and its order is not known.
        if (std::holds_alternative<CatchUp>(entries[index]->action))
            continue;
        for (const SideIndex side : bothSides) {
            if (const int lost = lossesOf(statistics.battle.rules(), statistics.incidents[index].lost.at(side.value));
                lost > 0)
                blows.push_back({Kind::HeaviestBlow, index + 1, side, lost});
        }
    }
    if (!blows.empty())
        points.push_back({Kind::FirstBlood, blows.front().moment, blows.front().side, blows.front().amount});
    addGreatest(points, blows, fewestWorthTelling);
}

void addUpsetAndResult(Points& points, const Battle& battle, const Entries& entries)
{
    Points wins;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const Effects& effects = entries[index]->effects;
        for (const MeleeWon& won : effectsOf<MeleeWon>(effects)) {
            int behind = 0;
            for (const Summed& sum : effectsOf<Summed>(effects)) {
                if (sum.kind == SumKind::Score)
                    behind += sum.unit == won.winner ? -totalOf(sum.terms) : totalOf(sum.terms);
            }
            wins.push_back({Kind::Upset, index + 1, battle.sideOf(won.winner), behind});
        }
        for (const Decided& decided : effectsOf<Decided>(effects))
            points.push_back({Kind::Decided, index + 1, decided.winner.value_or(SideIndex{})});
    }
    addGreatest(points, wins, smallestUpset);
}

/// The side that has lost the greater share of its breaking point, if one has.
std::optional<SideIndex> sideBehind(const RuleSet& rules, const Standing& standing)
{
    const auto& [first, second] = standing.tallies;
    const auto order = std::int64_t{lossesOf(rules, first)} * breakingPoint(rules, second) <=>
                       std::int64_t{lossesOf(rules, second)} * breakingPoint(rules, first);
    if (std::is_eq(order))
        return std::nullopt;
    return std::is_gt(order) ? bothSides[0] : bothSides[1];
}

void addHalfBounds(Points& points, const Statistics& statistics)
{
    const RuleSet& rules = statistics.battle.rules();
    Points swings;
    std::optional<TurningPoint> lastTurn;
    std::optional<SideIndex> behind;
    std::array<bool, 2> halfSpent{};
    for (std::size_t index = 1; index < statistics.standings.size(); ++index) {
        const Standing& now = statistics.standings[index];
        const auto newLosses = [&](SideIndex side) {
            return lossesOf(rules, now.tallies.at(side.value)) -
                   lossesOf(rules, statistics.standings[index - 1].tallies.at(side.value));
        };
        for (const SideIndex side : bothSides) {
            const Tally& tally = now.tallies.at(side.value);
            const int lost = lossesOf(rules, tally);
            swings.push_back({Kind::WorstHalfBound, now.moment, side, newLosses(side) - newLosses(enemyOf(side))});
            const int limit = breakingPoint(rules, tally);
            // A side that goes all the way in one half-bound was never half-way.
            if (lost > 0 && 2 * lost >= limit && !std::exchange(halfSpent.at(side.value), true) && lost < limit)
                points.push_back({Kind::HalfSpent, now.moment, side, lost});
        }
        if (const auto side = sideBehind(rules, now)) {
            if (behind && side != behind)
                lastTurn = {Kind::TideTurned, now.moment, *side};
            behind = side;
        }
    }
    addGreatest(points, swings, fewestWorthTelling);
    if (lastTurn)
        points.push_back(*lastTurn);
}

} // namespace

std::vector<TurningPoint> turningPointsOf(const Statistics& statistics, const Entries& entries)
{
    Points points;
    addBlows(points, statistics, entries);
    addUpsetAndResult(points, statistics.battle, entries);
    addHalfBounds(points, statistics);
    std::ranges::stable_sort(points, {}, [](const TurningPoint& point) { return std::pair(point.moment, point.kind); });
    return points;
}

std::vector<Dispatch> dispatchesOf(const Statistics& statistics, SideIndex side)
{
    const Battle& battle = statistics.battle;
    const std::vector<UnitIndex> units = battle.unitsOf(side);
    std::vector<Dispatch> dispatches;
    const auto mention = [&](Dispatch::Kind kind, int least,
                             const std::function<int(const Service&, UnitIndex)>& merit) {
        const auto meritOf = [&](UnitIndex unit) { return merit(statistics.service(unit), unit); };
        const auto first = std::ranges::max_element(units, {}, meritOf);
        if (first != units.end() && meritOf(*first) >= least)
            dispatches.push_back({kind, *first, meritOf(*first)});
    };

    using enum Dispatch::Kind;
    mention(MostBoxes, 1, [](const Service& it, UnitIndex) { return it.dealt.boxes; });
    mention(MostFigures, 1, [](const Service& it, UnitIndex) { return it.dealt.figures; });
    mention(MostMeleesWon, fewestWorthTelling, [](const Service& it, UnitIndex) { return it.meleesWon; });
    mention(MostDestroyed, fewestWorthTelling, [](const Service& it, UnitIndex) { return it.enemiesDestroyed; });
    mention(Steadiest, fewestWorthTelling,
            [](const Service& it, UnitIndex) { return it.moraleFailed == 0 ? it.moraleHeld : 0; });
    mention(Battered, 1, [&](const Service& it, UnitIndex unit) {
        return battle.isDestroyed(unit) ? 0 : harmOf(battle.rules(), it.taken);
    });
    return dispatches;
}

} // namespace battlesheet
