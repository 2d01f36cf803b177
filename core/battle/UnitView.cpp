#include "battle/UnitView.h"

#include "battle/Verbs.h"

namespace battlesheet {

namespace {

Factors factorsOf(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const UnitType& type = battle.typeOf(unit);
    const int stands = battle.state(unit).roster.stands();
    Factors factors;
    if (shootingVerb(battle, unit) == Verb::Bombard)
        factors.ballDice = type.ballDice;
    if (rules.plays.fire && !type.isBattery()) {
        factors.fire = totalOf(fireFactor(rules, stands, true));
        if (rules.plays.officers)
            factors.fireOutOfControl = totalOf(fireFactor(rules, stands, false));
    }
    if (rules.plays.melee) {
        factors.combatValue = type.combatValue;
        factors.melee = totalOf(meleeFactor(rules, type, stands, 0, false));
    }
    if (rules.plays.meleeWinner)
        factors.score = totalOf(meleeScore(rules, type, stands, 0));
    return factors;
}

} // namespace

UnitView viewOf(const Battle& battle, UnitIndex unit, Viewer viewer)
{
    const RuleSet& rules = battle.rules();
    const Unit& named = battle.unit(unit);
    const UnitState& state = battle.state(unit);
    UnitView view{.id = named.id,
                  .name = named.name,
                  .side = battle.sideOf(unit),
                  .troop = battle.troop(named.troop).id,
                  .typeId = battle.typeOf(unit).id,
                  .typeName = battle.typeOf(unit).name,
                  .player = named.player,
                  .status = battle.status(unit),
                  .fired = state.fired,
                  .fought = state.fought,
                  .stands = state.roster.stands()};
    if (!viewer.sees(view.side))
        return view;

    view.notes = named.notes;
    view.roster = state.roster;
    view.factors = factorsOf(battle, unit);
    if (rules.plays.sheet)
        view.sheet = {state.sheet, battle.setsLeft(unit)};
    if (rules.plays.volleys)
        view.volleys = {battle.firers(unit), named.muskets.has_value(), rules.carriesTenths(), state.tenths};
    if (rules.plays.morale)
        view.morale = battle.morale(unit);
    return view;
}

TroopView viewOf(const Battle& battle, TroopIndex troop, Viewer viewer)
{
    const Troop& named = battle.troop(troop);
    TroopView view{.id = named.id, .name = named.name, .side = named.side, .moved = battle.state(troop).moved};
    if (battle.rules().plays.officers && viewer.sees(named.side))
        view.command = {battle.state(troop).officers, battle.control(troop)};
    return view;
}

} // namespace battlesheet
