#include "battle/Conditions.h"

#include "rules/Harm.h"

#include <algorithm>
#include <span>

namespace battlesheet {

namespace {

MarkerFlags markersOn(const Battle& battle, UnitIndex unit)
{
    return battle.state(unit).markers | battle.state(battle.unit(unit).troop).markers;
}

/// What some units come to under a break, and how much of that is lost.
struct BreakShare {
    int whole = 0;
    int lost = 0;
};

std::vector<UnitIndex> countedBy(const Battle& battle, const Break& rule, std::vector<UnitIndex> units)
{
    std::erase_if(units, [&](UnitIndex unit) {
        return (battle.isWaiting(unit) && battle.rules().options.lateUnits == LateUnits::Ignored) ||
               std::ranges::count(rule.except, battle.typeOf(unit).id) > 0;
    });
    return units;
}

BreakShare shareOfUnit(const Battle& battle, const Break& rule, UnitIndex unit)
{
    const auto has = [&](const std::string& id) { return hasReached(battle, unit, id); };
    const bool isHere = !battle.isWaiting(unit);
    const bool isOut = isHere && (battle.isDestroyed(unit) || std::ranges::any_of(rule.when, has));
    if (rule.by == BreakMeasure::Figures) {
        const Roster& roster = battle.state(unit).roster;
        return roster.isCounted ? BreakShare{roster.fullFigures, isOut    ? roster.fullFigures
                                                                 : isHere ? roster.lost
                                                                          : 0}
                                : BreakShare();
    }
    const int whole = rule.by == BreakMeasure::Cost ? battle.outfitOf(unit).cost() : 1;
    return {whole, isOut ? whole : 0};
}

BreakShare shareOfTroop(const Battle& battle, const Break& rule, TroopIndex troop)
{
    const std::vector<UnitIndex> units = countedBy(battle, rule, battle.troop(troop).units);
    if (rule.by == BreakMeasure::Troops) {
        const auto isDestroyed = [&](UnitIndex unit) { return battle.status(unit) == Status::Destroyed; };
        return units.empty()
                   ? BreakShare()
                   : BreakShare{1, isBroken(battle, troop) || std::ranges::all_of(units, isDestroyed) ? 1 : 0};
    }
    BreakShare sum;
    for (const UnitIndex unit : units) {
        const BreakShare share = shareOfUnit(battle, rule, unit);
        sum = {sum.whole + share.whole, sum.lost + share.lost};
    }
    return sum;
}

BreakCount countAgainst(const Battle& battle, const Break& rule, std::span<const TroopIndex> troops)
{
    BreakShare sum;
    for (const TroopIndex troop : troops) {
        const BreakShare share = shareOfTroop(battle, rule, troop);
        sum = {sum.whole + share.whole, sum.lost + share.lost};
    }
    const auto byPercent = static_cast<int>((std::int64_t{sum.whole} * rule.percent.value_or(100) + 99) / 100);
    return {sum.lost, sum.whole == 0 ? 0 : rule.count.value_or(byPercent), rule.by};
}

/// Breaks of one measure compare by what is left to lose, and others by the share that is lost.
bool isNearer(BreakCount one, BreakCount other)
{
    if (one.needed == 0 || other.needed == 0)
        return one.needed > 0;
    if (one.by == other.by)
        return one.needed - one.out < other.needed - other.out;
    return std::int64_t{one.out} * other.needed > std::int64_t{other.out} * one.needed;
}

std::optional<BreakCount> nearestBreak(const Battle& battle, BreakScope scope, std::span<const TroopIndex> troops,
                                       std::optional<BreakMeasure> onlyBy)
{
    std::optional<BreakCount> nearest;
    for (const Break& rule : battle.rules().breaks) {
        if (rule.of != scope || onlyBy.value_or(rule.by) != rule.by)
            continue;
        if (const BreakCount count = countAgainst(battle, rule, troops); !nearest || isNearer(count, *nearest))
            nearest = count;
    }
    return nearest;
}

} // namespace

std::vector<const Condition*> conditionsOf(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const Outfit outfit = battle.outfitOf(unit);
    const std::vector<const Trait*> traits = outfit.traits();
    std::vector<const Condition*> found(traits.begin(), traits.end());
    for (std::size_t place = 0; place < rules.tracks.size(); ++place) {
        if (const TrackState* state = outfit.stateAt(rules.tracks[place], battle.state(unit).tracks.at(place).marked))
            found.push_back(state);
    }
    const MarkerFlags markers = markersOn(battle, unit);
    for (std::size_t place = 0; place < rules.markers.size(); ++place) {
        if (markers.test(place))
            found.push_back(&rules.markers[place]);
    }
    return found;
}

bool hasReached(const Battle& battle, UnitIndex unit, const std::string& id)
{
    const RuleSet& rules = battle.rules();
    for (std::size_t place = 0; place < rules.tracks.size(); ++place) {
        if (const TrackState* state = findById(rules.tracks[place].states, id)) {
            const TrackMarks marks = battle.state(unit).tracks.at(place);
            return marks.boxes > 0 && marks.marked >= battle.outfitOf(unit).threshold(rules.tracks[place], *state);
        }
    }
    const auto marker = placeById(rules.markers, id);
    return marker && markersOn(battle, unit).test(*marker);
}

Sum conditionTerms(const Battle& battle, UnitIndex unit, int Adjustments::* sum)
{
    Sum terms;
    for (const Condition* condition : conditionsOf(battle, unit)) {
        if (const int value = condition->modifiers.*sum; value != 0)
            terms.push_back({TermKind::Modifier, 1, value, condition->name});
    }
    return terms;
}

const Condition* banOn(const Battle& battle, UnitIndex unit, Ban ban)
{
    for (const Condition* condition : conditionsOf(battle, unit)) {
        if (std::ranges::count(condition->cannot, ban) > 0)
            return condition;
    }
    return nullptr;
}

std::optional<BreakCount> breakCountOf(const Battle& battle, TroopIndex troop)
{
    return nearestBreak(battle, BreakScope::Troop, {&troop, 1}, std::nullopt);
}

std::optional<BreakCount> breakCountOf(const Battle& battle, SideIndex side, std::optional<BreakMeasure> onlyBy)
{
    return nearestBreak(battle, BreakScope::Side, battle.side(side).troops, onlyBy);
}

int harmMarkedOn(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    int marked = 0;
    for (std::size_t place = 0; place < rules.tracks.size(); ++place)
        marked += isHarm(rules, rules.tracks[place]) ? battle.state(unit).tracks.at(place).marked : 0;
    for (std::size_t place = 0; place < rules.counters.size(); ++place)
        marked += isHarm(rules, rules.counters[place]) ? battle.state(unit).counts.at(place) : 0;
    return marked;
}

} // namespace battlesheet
