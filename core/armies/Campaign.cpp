#include "armies/Campaign.h"

#include "rules/SizeLimits.h"

#include <algorithm>

namespace battlesheet {
namespace {

UnitPlan planOf(const Battle& battle, UnitIndex index)
{
    const Unit& unit = battle.unit(index);
    const Roster& roster = battle.state(index).roster;
    // Dead figures that were still on the table come off now, and may leave a stand bare.
    const int stands = std::min(roster.stands(), roster.figures());
    UnitPlan plan{.name = unit.name,
                  .type = battle.typeOf(index).id,
                  .stands = stands,
                  .ranks = roster.ranks,
                  .player = unit.player,
                  .notes = unit.notes,
                  .profile = unit.profile};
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
        plan.muskets = std::max(1, battle.firers(index));
    return plan;
}

} // namespace

Scenario rematchOf(Scenario scenario)
{
    scenario.seed.reset();
    return scenario;
}

Army survivorsOf(const Battle& battle, SideIndex side)
{
    Army army{.name = battle.side(side).name, .colour = battle.side(side).colour, .reserve = battle.officersAt({side})};
    for (const TroopIndex index : battle.side(side).troops) {
        TroopPlan troop{.name = battle.troop(index).name};
        const int officers = std::min(battle.state(index).officers, limits::officers);
        if (battle.rules().plays.officers)
            troop.officers = officers;
        for (const UnitIndex unit : battle.troop(index).units) {
            if (!battle.isDestroyed(unit))
                troop.units.push_back(planOf(battle, unit));
        }
        if (troop.units.empty())
            army.reserve += officers;
        else
            army.troops.push_back(std::move(troop));
    }
    army.reserve = std::min(army.reserve, limits::officers);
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
