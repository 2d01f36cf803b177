// Artillery and volleys, which take figures off the stand roster.

#include "battle/play/Procedures.h"
#include "rules/Artillery.h"
#include "rules/SizeLimits.h"
#include "rules/Volley.h"

namespace battlesheet {
namespace {

void requireUpTo(Resolver& resolver, Decimal value, int most, const char* key)
{
    if (value < Decimal{} || value > Decimal::whole(most))
        resolver.refuse({Reason::OutOfRange, {}, 0, most, key});
}

/// Takes the figures off, with the boxes that go with them. Returns whether the unit must test its morale.
bool fell(Resolver& resolver, UnitIndex target, int casualties)
{
    const UnitState& state = resolver.battle().state(target);
    const Sheet before = state.sheet;
    const auto due = [&] { return before.boxCount() * state.roster.lost / state.roster.fullFigures; };
    const int dueBefore = due();
    const int standsOff = takeCasualties(resolver, target, casualties);
    for (int left = due() - dueBefore; left > 0 && resolver.rules().options.figuresCross == FiguresCross::InProportion;
         --left) {
        if (const auto box = state.sheet.firstOpenBox())
            crossBox(resolver, target, *box);
    }
    return standsOff > 0 || forcesTest(resolver.rules(), before, state.sheet);
}

Volleyed aim(Resolver& resolver, UnitIndex unit, UnitIndex target, Decimal percent, std::optional<int> firers,
             bool isReply)
{
    const Battle& battle = resolver.battle();
    const int living = battle.state(unit).roster.figures();
    const char* firersKey = isReply ? "replyFirers" : "firers";
    Volleyed volley{unit, target, firers.value_or(battle.firers(unit)), percent};
    requireUpTo(resolver, percent, 100, isReply ? "replyPercent" : "percent");
    if (volley.firers > living)
        resolver.refuse({Reason::TooManyFirers, battle.unit(unit).id.text, 0, living, firersKey});
    resolver.requireWithin(volley.firers, 1, living, firersKey);
    if (resolver.halted())
        return volley;

    const UnitState& hit = battle.state(target);
    volley.tenths = volleyTenths(volley.firers, percent);
    const VolleyToll toll = volleyToll(volley.tenths, hit.tenths, resolver.rules().options.fractions);
    volley.tenthsCarried = hit.tenths;
    volley.tenthsKept = toll.tenthsKept;
    volley.casualties = hit.roster.bearable(toll.figures);
    volley.lostBefore = hit.roster.lost;
    return volley;
}

} // namespace

bool bombard(Resolver& resolver, const Bombard& action)
{
    const Battle& battle = resolver.battle();
    const ArtilleryRules& rules = resolver.rules().artillery;
    resolver.require(resolver.rules().plays.artillery, Reason::ArtilleryNotPlayed);
    const UnitIndex unit = resolver.steadyUnit(action.unit);
    resolver.require(battle.typeOf(unit).isBattery(), Reason::NotABattery, action.unit.text, "unit");
    requireFreeTo(resolver, unit, Ban::Fire);
    const UnitIndex target = resolver.enemyOf(unit, action.target);
    const Posture* posture = findById(rules.postures, action.posture);
    resolver.require(posture != nullptr, Reason::UnknownPosture, action.posture, "posture");
    requireUpTo(resolver, action.range, limits::range, "range");
    if (resolver.halted())
        return false;
    resolver.require(!posture->canisterOnly || action.ammo == Ammo::Canister, Reason::CanisterOnly, posture->name,
                     "ammo");

    const Dice dice = artilleryDice(rules, battle.typeOf(unit), posture->targetClass, action.ammo);
    const int maximum = artilleryMaximum(rules, posture->targetClass, action.ammo);
    const auto bands = [=, shared = battle.sharedRules(), range = action.range] {
        return bandsOfTotals(
            dice, [&](int total) { return 1 + artilleryCasualties(shared->artillery, total, range, maximum); });
    };
    const Throw roll = resolver.roll(
        unit, {.name = throws::artillery, .dice = dice, .purpose = ThrowPrompt::Purpose::Bombard, .bands = bands});
    const int casualties =
        battle.state(target).roster.bearable(artilleryCasualties(rules, roll.total, action.range, maximum));
    resolver.recordShot(unit);
    resolver.record(Bombarded{unit, target, dice.count(), roll, action.range, maximum, casualties});
    return !fell(resolver, target, casualties) || testMorale(resolver, target);
}

void play(Resolver& resolver, const Bombard& action)
{
    bombard(resolver, action);
}

void play(Resolver& resolver, const Volley& action)
{
    resolver.require(resolver.rules().plays.volleys, Reason::VolleysNotPlayed);
    const UnitIndex unit = resolver.steadyUnit(action.unit);
    requireFreeTo(resolver, unit, Ban::Fire);
    const UnitIndex target = resolver.enemyOf(unit, action.target);

    // Both aim before either takes a loss.
    std::vector<Volleyed> volleys{aim(resolver, unit, target, action.percent, action.firers, false)};
    if (action.replyPercent) {
        const UnitIndex replier = resolver.steadyUnit(action.target, "replyPercent");
        requireFreeTo(resolver, replier, Ban::Fire, "replyPercent");
        volleys.push_back(aim(resolver, replier, unit, *action.replyPercent, action.replyFirers, true));
    }

    std::vector<UnitIndex> shaken;
    for (const Volleyed& volley : volleys) {
        resolver.recordShot(volley.unit);
        resolver.record(volley);
        if (fell(resolver, volley.target, volley.casualties))
            shaken.push_back(volley.target);
    }
    for (const UnitIndex each : shaken)
        testMorale(resolver, each);
}

} // namespace battlesheet
