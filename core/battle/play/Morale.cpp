#include "battle/Phase.h"
#include "battle/play/Procedures.h"

namespace battlesheet {
namespace {

void requireMorale(Resolver& resolver)
{
    resolver.require(resolver.rules().plays.morale, Reason::MoraleNotPlayed);
}

void rally(Resolver& resolver, UnitIndex unit)
{
    resolver.record(RallyTried{unit, resolver.battle().state(unit).triedToRally});
    if (resolver.test(throws::morale, TestKind::Rally, unit, resolver.battle().morale(unit)))
        resolver.record(StatusSet{unit, Status::Steady});
}

} // namespace

bool forcesTest(const RuleSet& rules, const Sheet& before, const Sheet& after)
{
    return rules.options.moraleTrigger == MoraleTrigger::AnyBox ? after != before
                                                                : after.standingSets() < before.standingSets();
}

bool testMorale(Resolver& resolver, UnitIndex unit)
{
    const Battle& battle = resolver.battle();
    if (!resolver.rules().plays.morale || battle.isDestroyed(unit) ||
        resolver.test(throws::morale, TestKind::Morale, unit, battle.morale(unit)))
        return true;
    resolver.record(StatusSet{unit, Status::FallingBack});
    loseOfficer(resolver, unit, OfficerCause::Lost);
    return false;
}

void play(Resolver& resolver, const TestMorale& action)
{
    requireMorale(resolver);
    testMorale(resolver, resolver.livingUnit(action.unit));
}

void play(Resolver& resolver, const Rally& action)
{
    requireMorale(resolver);
    const UnitIndex unit = resolver.livingUnit(action.unit);
    resolver.require(resolver.battle().state(unit).fallingBack, Reason::NotFallingBack, action.unit.text, "unit");
    rally(resolver, unit);
}

void play(Resolver& resolver, const RallyAll& action)
{
    requireMorale(resolver);
    const auto units = unitsToRally(resolver.battle(), resolver.side(action.side), action.player);
    resolver.require(!units.empty(), Reason::NothingToRally);
    for (const UnitIndex unit : units)
        rally(resolver, unit);
}

} // namespace battlesheet
