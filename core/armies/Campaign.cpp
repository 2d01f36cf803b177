#include "armies/Campaign.h"

#include "armies/StartingDamage.h"
#include "battle/Muster.h"
#include "rules/Harm.h"
#include "rules/SizeLimits.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

int shareOf(int whole, int percent)
{
    return (whole * percent + 50) / 100;
}

Damage damageOf(const Battle& battle, UnitIndex index, const CarriedUnit& carried)
{
    Damage damage{.crossed = crossedUpTo(battle.state(index).sheet, carried.boxes)};
    for (std::size_t place = 0; const Track& track : battle.rules().tracks) {
        if (const int marks = std::min(carried.marks.at(place++), mostMarks(battle.outfitOf(index), track)); marks > 0)
            damage.tracks[track.id] = marks;
    }
    for (std::size_t place = 0; const Counter& counter : battle.rules().counters) {
        if (const int gained = carried.counts.at(place++); gained > 0)
            damage.counters[counter.id] = gained;
    }
    return damage;
}

UnitPlan planOf(const Battle& battle, UnitIndex index, const CarriedUnit& carried)
{
    const Unit& unit = battle.unit(index);
    Roster roster = battle.state(index).roster;
    roster.lost = roster.fullFigures - std::clamp(carried.figures, 1, roster.fullFigures);
    // Dead figures that were still on the table come off now, and may leave a stand bare.
    const int stands = std::min(roster.stands(), roster.figures());
    UnitPlan plan{.id = unit.id.text,
                  .name = unit.name,
                  .type = battle.typeOf(index).id,
                  .stands = stands,
                  .ranks = roster.ranks,
                  .player = unit.player,
                  .notes = unit.notes,
                  .profile = unit.profile,
                  .damage = damageOf(battle, index, carried)};
    if (!roster.isCounted) {
        plan.stands.reset();
        return plan;
    }
    if (roster.figures() != stands * battle.typeOf(index).figuresPerStand)
        plan.figures = roster.figures();
    if (dividedRoundingUp(roster.figures(), stands) != roster.figuresPerStand)
        plan.figuresPerStand = roster.figuresPerStand;
    if (plan.figuresPerStand)
        plan.figures = roster.figures();
    if (unit.muskets)
        plan.muskets = std::min(*unit.muskets, roster.figures());
    return plan;
}

} // namespace

Scenario rematchOf(Scenario scenario)
{
    scenario.seed.reset();
    scenario.campaign.clear();
    scenario.playedOnFrom.clear();
    return scenario;
}

void fixSideIds(Scenario& scenario)
{
    Scenario bare{.rules = scenario.rules};
    for (const SideIndex side : bothSides)
        bare.sides.at(side.value).id = scenario.sides.at(side.value).id;
    if (const auto battle = muster(bare)) {
        for (const SideIndex side : bothSides)
            scenario.sides.at(side.value).id = battle->side(side).id.text;
    }
}

Scenario withSidesSwapped(Scenario scenario, const std::array<std::string, 2>& usualColours)
{
    fixSideIds(scenario);
    for (const SideIndex side : bothSides) {
        if (std::string& colour = scenario.sides.at(side.value).colour; colour.empty())
            colour = usualColours.at(side.value);
    }
    std::swap(scenario.sides[0], scenario.sides[1]);
    return scenario;
}

void replaceSide(Scenario& scenario, SideIndex side, Army army)
{
    Army& old = scenario.sides.at(side.value);
    army = fieldedAgainst(std::move(army), scenario.sides.at(enemyOf(side).value));
    army.id = old.id;
    army.colour = old.colour;
    army.briefing = old.briefing;
    old = std::move(army);
}

CarriedUnit mostCarried(const Battle& battle, UnitIndex index)
{
    const UnitState& state = battle.state(index);
    CarriedUnit most{.figures = state.roster.fullFigures,
                     .boxes = std::max(0, static_cast<int>(state.sheet.boxes().size()) - 1)};
    for (std::size_t place = 0; const Track& track : battle.rules().tracks)
        most.marks.at(place++) = mostMarks(battle.outfitOf(index), track);
    for (std::size_t place = 0; const Counter& counter : battle.rules().counters)
        most.counts.at(place++) =
            isHarm(battle.rules(), counter) ? counter.most - battle.outfitOf(index).start(counter) : 0;
    return most;
}

Carried carry(const Battle& start, const Battle& end, const CarryTerms& terms)
{
    Carried carried;
    for (const UnitIndex index : end.units()) {
        const UnitState& state = end.state(index);
        const Roster& roster = state.roster;
        const CarriedUnit most = mostCarried(end, index);
        CarriedUnit& unit = carried.units.emplace_back(
            CarriedUnit{.takesPart = terms.reformsDestroyed || !end.isDestroyed(index),
                        .figures = roster.figures() + shareOf(roster.lost, terms.figuresReturn),
                        .boxes = std::min(shareOf(state.sheet.crossedBoxes(), terms.damageStays), most.boxes)});
        // A unit that was wiped out re-forms with a stand at the least.
        if (roster.figures() == 0)
            unit.figures = std::max(unit.figures, roster.figuresOnStand(0));
        for (std::size_t place = 0; place < end.rules().tracks.size(); ++place)
            unit.marks.at(place) =
                std::min(shareOf(state.tracks.at(place).marked, terms.damageStays), most.marks.at(place));
        for (std::size_t place = 0; place < end.rules().counters.size(); ++place) {
            const int gained = state.counts.at(place) - end.outfitOf(index).start(end.rules().counters[place]);
            unit.counts.at(place) = std::clamp(shareOf(gained, terms.damageStays), 0, most.counts.at(place));
        }
    }
    const Battle& counted = terms.makesUpOfficers ? start : end;
    for (TroopIndex troop; troop.value < end.troopCount(); ++troop.value)
        carried.officers.push_back(std::min(counted.state(troop).officers, limits::officers));
    for (const SideIndex side : bothSides)
        carried.reserves.at(side.value) = counted.officersAt({side});
    return carried;
}

Army carriedArmy(const Battle& battle, SideIndex side, const Carried& carried,
                 const std::vector<std::string>& identities)
{
    const Side& was = battle.side(side);
    Army army{.id = was.id.text,
              .name = was.name,
              .colour = was.colour,
              .reserve = carried.reserves.at(side.value),
              .formations = was.formations,
              .commander = was.commander,
              .counters = was.counters};
    for (const TroopIndex index : was.troops) {
        const Troop& named = battle.troop(index);
        TroopPlan troop{.id = named.id.text,
                        .name = named.name,
                        .in = named.in,
                        .commander = named.commander,
                        .counters = named.counters};
        if (battle.rules().plays.officers)
            troop.officers = carried.officers.at(index.value);
        for (const UnitIndex unit : named.units) {
            if (!carried.units.at(unit.value).takesPart)
                continue;
            troop.units.push_back(planOf(battle, unit, carried.units[unit.value]));
            if (!identities.empty())
                troop.units.back().identity = identities.at(unit.value);
        }
        if (troop.units.empty())
            army.reserve += troop.officers.value_or(0);
        else
            army.troops.push_back(std::move(troop));
    }
    army.reserve = std::min(army.reserve, limits::officers);
    return army;
}

Army fieldedAgainst(Army army, const Army& enemy)
{
    std::set<std::string> troops;
    std::set<std::string> units;
    for (const TroopPlan& troop : enemy.troops) {
        troops.insert(troop.id);
        for (const UnitPlan& unit : troop.units)
            units.insert(unit.id);
    }
    troops.erase(std::string());
    units.erase(std::string());
    const auto clashes = [&](const TroopPlan& troop) {
        return troops.contains(troop.id) ||
               std::ranges::any_of(troop.units, [&](const UnitPlan& unit) { return units.contains(unit.id); });
    };
    if (std::ranges::any_of(army.troops, clashes))
        return withoutIds(std::move(army));
    if (army.name.empty())
        army.name = army.id;
    army.id.clear();
    return army;
}

Army withoutIds(Army army)
{
    if (army.name.empty())
        army.name = army.id;
    army.id.clear();
    for (TroopPlan& troop : army.troops) {
        troop.id.clear();
        for (UnitPlan& unit : troop.units)
            unit.id.clear();
    }
    return army;
}

} // namespace battlesheet
