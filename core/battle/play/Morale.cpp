#include "battle/Phase.h"
#include "battle/play/Procedures.h"

namespace battlesheet {
namespace {

void requireMorale(Exchange& exchange)
{
    exchange.require(exchange.rules().plays.morale, Reason::MoraleNotPlayed);
}

void rally(Exchange& exchange, UnitIndex unit)
{
    if (exchange.test(ThrowName::Morale, TestKind::Rally, unit, exchange.battle().morale(unit)))
        exchange.record(StatusSet{unit, Status::Steady});
}

} // namespace

bool testMorale(Exchange& exchange, UnitIndex unit)
{
    const Battle& battle = exchange.battle();
    if (!exchange.rules().plays.morale || battle.isDestroyed(unit) ||
        exchange.test(ThrowName::Morale, TestKind::Morale, unit, battle.morale(unit)))
        return true;
    exchange.record(StatusSet{unit, Status::FallingBack});
    loseOfficer(exchange, unit, OfficerCause::Lost);
    return false;
}

void play(Exchange& exchange, const TestMorale& action)
{
    requireMorale(exchange);
    testMorale(exchange, exchange.livingUnit(action.unit));
}

void play(Exchange& exchange, const Rally& action)
{
    requireMorale(exchange);
    const UnitIndex unit = exchange.livingUnit(action.unit);
    exchange.require(exchange.battle().state(unit).fallingBack, Reason::NotFallingBack, action.unit.text, "unit");
    rally(exchange, unit);
}

void play(Exchange& exchange, const RallyAll& action)
{
    requireMorale(exchange);
    const auto units = unitsToRally(exchange.battle(), exchange.side(action.side));
    exchange.require(!units.empty(), Reason::NothingToRally);
    for (const UnitIndex unit : units)
        rally(exchange, unit);
}

} // namespace battlesheet
