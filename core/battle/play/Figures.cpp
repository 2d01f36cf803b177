// Artillery and volleys, which take figures off the stand roster and mark no box.

#include "battle/play/Procedures.h"
#include "rules/Artillery.h"
#include "rules/SizeLimits.h"
#include "rules/Volley.h"

namespace battlesheet {
namespace {

void requireUpTo(Exchange& exchange, Decimal value, int most, const char* key)
{
    if (value < Decimal{} || value > Decimal::whole(most))
        exchange.refuse({Reason::OutOfRange, {}, 0, most, key});
}

Volleyed aim(Exchange& exchange, UnitIndex unit, UnitIndex target, Decimal percent, std::optional<int> firers,
             bool isReply)
{
    const Battle& battle = exchange.battle();
    const int living = battle.state(unit).roster.figures();
    const char* firersKey = isReply ? "replyFirers" : "firers";
    Volleyed volley{unit, target, firers.value_or(battle.firers(unit)), percent};
    requireUpTo(exchange, percent, 100, isReply ? "replyPercent" : "percent");
    if (volley.firers > living)
        exchange.refuse({Reason::TooManyFirers, battle.unit(unit).id.text, 0, living, firersKey});
    exchange.requireWithin(volley.firers, 1, living, firersKey);
    if (exchange.halted())
        return volley;

    const UnitState& hit = battle.state(target);
    volley.tenths = volleyTenths(volley.firers, percent);
    const VolleyToll toll = volleyToll(volley.tenths, hit.tenths, exchange.rules().options.fractions);
    volley.tenthsCarried = hit.tenths;
    volley.tenthsKept = toll.tenthsKept;
    volley.casualties = hit.roster.bearable(toll.figures);
    volley.lostBefore = hit.roster.lost;
    return volley;
}

} // namespace

bool bombard(Exchange& exchange, const Bombard& action)
{
    const Battle& battle = exchange.battle();
    const ArtilleryRules& rules = exchange.rules().artillery;
    exchange.require(exchange.rules().plays.artillery, Reason::ArtilleryNotPlayed);
    const UnitIndex unit = exchange.steadyUnit(action.unit);
    exchange.require(battle.typeOf(unit).isBattery(), Reason::NotABattery, action.unit.text, "unit");
    requireFreeTo(exchange, unit, Ban::Fire);
    const UnitIndex target = exchange.enemyOf(unit, action.target);
    const Posture* posture = findById(rules.postures, action.posture);
    exchange.require(posture != nullptr, Reason::UnknownPosture, action.posture, "posture");
    requireUpTo(exchange, action.range, limits::range, "range");
    if (exchange.halted())
        return false;
    exchange.require(!posture->canisterOnly || action.ammo == Ammo::Canister, Reason::CanisterOnly, posture->name,
                     "ammo");

    const Dice dice = artilleryDice(rules, battle.typeOf(unit), posture->targetClass, action.ammo);
    const int maximum = artilleryMaximum(rules, posture->targetClass, action.ammo);
    const Throw roll = exchange.roll(ThrowName::Artillery, unit, ArtilleryStake{action.range, maximum}, dice);
    const int casualties =
        battle.state(target).roster.bearable(artilleryCasualties(rules, roll.total, action.range, maximum));
    exchange.recordShot(unit);
    exchange.record(Bombarded{unit, target, dice.count(), roll, action.range, maximum, casualties});
    return takeCasualties(exchange, target, casualties) == 0 || testMorale(exchange, target);
}

void play(Exchange& exchange, const Bombard& action)
{
    bombard(exchange, action);
}

void play(Exchange& exchange, const Volley& action)
{
    exchange.require(exchange.rules().plays.volleys, Reason::VolleysNotPlayed);
    const UnitIndex unit = exchange.steadyUnit(action.unit);
    requireFreeTo(exchange, unit, Ban::Fire);
    const UnitIndex target = exchange.enemyOf(unit, action.target);

    // Both aim before either takes a loss.
    std::vector<Volleyed> volleys{aim(exchange, unit, target, action.percent, action.firers, false)};
    if (action.replyPercent) {
        const UnitIndex replier = exchange.steadyUnit(action.target, "replyPercent");
        requireFreeTo(exchange, replier, Ban::Fire, "replyPercent");
        volleys.push_back(aim(exchange, replier, unit, *action.replyPercent, action.replyFirers, true));
    }

    std::vector<UnitIndex> shaken;
    for (const Volleyed& volley : volleys) {
        exchange.recordShot(volley.unit);
        exchange.record(volley);
        if (takeCasualties(exchange, volley.target, volley.casualties) > 0)
            shaken.push_back(volley.target);
    }
    for (const UnitIndex each : shaken)
        testMorale(exchange, each);
}

} // namespace battlesheet
