#include "battle/Conditions.h"

#include <algorithm>

namespace battlesheet {

namespace {

MarkerFlags markersOn(const Battle& battle, UnitIndex unit)
{
    return battle.state(unit).markers | battle.state(battle.unit(unit).troop).markers;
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

std::optional<BreakCount> nearestBreak(const Battle& battle, BreakScope scope, std::vector<UnitIndex> units)
{
    std::erase_if(units, [&](UnitIndex unit) { return battle.isWaiting(unit); });
    std::optional<BreakCount> nearest;
    for (const Break& rule : battle.rules().breaks) {
        if (rule.of != scope)
            continue;
        const auto isOut = [&](UnitIndex unit) {
            return battle.isDestroyed(unit) ||
                   std::ranges::any_of(rule.when, [&](const std::string& id) { return hasReached(battle, unit, id); });
        };
        const BreakCount count{static_cast<int>(std::ranges::count_if(units, isOut)),
                               dividedRoundingUp(static_cast<int>(units.size()) * rule.percent, 100)};
        if (!nearest || count.needed - count.out < nearest->needed - nearest->out)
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
    return nearestBreak(battle, BreakScope::Troop, battle.troop(troop).units);
}

std::optional<BreakCount> breakCountOf(const Battle& battle, SideIndex side)
{
    return battle.rules().breaks.empty() ? std::nullopt : nearestBreak(battle, BreakScope::Side, battle.unitsOf(side));
}

int harmMarkedOn(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    int marked = 0;
    for (std::size_t place = 0; place < rules.tracks.size(); ++place)
        marked += isHarm(rules, rules.tracks[place]) ? battle.state(unit).tracks.at(place).marked : 0;
    return marked;
}

} // namespace battlesheet
