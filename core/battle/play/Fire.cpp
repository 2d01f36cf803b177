#include "battle/play/Procedures.h"

namespace battlesheet {

bool fire(Resolver& resolver, const Fire& action, const ThrowId& controlThrow)
{
    const Battle& battle = resolver.battle();
    const RuleSet& rules = resolver.rules();
    resolver.require(rules.plays.fire, Reason::FireNotPlayed);
    const UnitIndex unit = resolver.steadyUnit(action.unit);
    resolver.require(!battle.typeOf(unit).isBattery(), Reason::BatteryCannotFire, action.unit.text, "unit");
    requireFreeTo(resolver, unit, Ban::Fire);
    const UnitIndex target = resolver.enemyOf(unit, action.target);
    const Sum modifiers = resolver.modifiers(action.modifiers, "modifiers");

    const Sheet before = battle.state(target).sheet;
    resolver.recordShot(unit);
    const bool inControl = testControl(resolver, controlThrow, TestKind::Fire, unit);
    Sum factor = fireFactor(rules, battle.state(unit).roster.stands(), inControl);
    strike(resolver, throws::fire, addUpFactor(resolver, SumKind::Fire, unit, target, std::move(factor), modifiers));

    return !forcesTest(rules, before, battle.state(target).sheet) || testMorale(resolver, target);
}

void play(Resolver& resolver, const Fire& action)
{
    fire(resolver, action, throws::control);
}

} // namespace battlesheet
