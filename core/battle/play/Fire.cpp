#include "battle/play/Procedures.h"

namespace battlesheet {

bool fire(Exchange& exchange, const Fire& action, ThrowName controlThrow)
{
    const Battle& battle = exchange.battle();
    const RuleSet& rules = exchange.rules();
    exchange.require(rules.plays.fire, Reason::FireNotPlayed);
    const UnitIndex unit = exchange.steadyUnit(action.unit);
    exchange.require(!battle.typeOf(unit).isBattery(), Reason::BatteryCannotFire, action.unit.text, "unit");
    requireFreeTo(exchange, unit, Ban::Fire);
    const UnitIndex target = exchange.enemyOf(unit, action.target);
    const Sum modifiers = exchange.modifiers(action.modifiers, "modifiers");

    const Sheet before = battle.state(target).sheet;
    exchange.recordShot(unit);
    const bool inControl = testControl(exchange, controlThrow, TestKind::Fire, unit);
    Sum factor = fireFactor(rules, battle.state(unit).roster.stands(), inControl);
    strike(exchange, ThrowName::Fire, addUpFactor(exchange, SumKind::Fire, unit, target, std::move(factor), modifiers));

    const Sheet& after = battle.state(target).sheet;
    const bool shaken = rules.options.moraleTrigger == MoraleTrigger::AnyBox
                            ? after != before
                            : after.standingSets() < before.standingSets();
    return !shaken || testMorale(exchange, target);
}

void play(Exchange& exchange, const Fire& action)
{
    fire(exchange, action, ThrowName::Control);
}

} // namespace battlesheet
