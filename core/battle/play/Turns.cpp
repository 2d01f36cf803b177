// The course of a battle: half-bounds, arrivals, objectives and the result.

#include "battle/Conditions.h"
#include "battle/Losses.h"
#include "battle/play/Procedures.h"

namespace battlesheet {
namespace {

bool isBeaten(const Battle& battle, SideIndex side)
{
    const Tally tally = battle.tally(side);
    const bool moreToCome = tally.unitsToCome > 0;
    const bool hasLossNumber = battle.rules().plays.lossNumber && (tally.lossNumber > 0 || !moreToCome);
    return (tally.unitsLeft == 0 && !moreToCome) || isBroken(battle, side) ||
           (hasLossNumber && tally.setsLost >= tally.lossNumber);
}

/// More points win. If they are equal, the smaller share lost of the breaking point does.
Decided onPoints(const Battle& battle, ResultCause ending)
{
    const auto [first, second] = bothSides;
    // Each share is multiplied by both breaking points, so that they compare exactly.
    const auto merit = [&](SideIndex side) {
        const std::int64_t lost = lossesOf(battle.rules(), battle.tally(side));
        return std::pair(battle.points(side),
                         -lost * std::max(1, breakingPoint(battle.rules(), battle.tally(enemyOf(side)))));
    };
    Decided decided{.ending = ending, .points = {battle.points(first), battle.points(second)}};
    if (merit(first) != merit(second))
        decided.winner = merit(first) > merit(second) ? first : second;
    return decided;
}

std::optional<Decided> resultOfHalfBound(const Battle& battle)
{
    const auto [first, second] = bothSides;
    const bool firstBeaten = isBeaten(battle, first);
    const bool secondBeaten = isBeaten(battle, second);
    if (firstBeaten && secondBeaten)
        return Decided{};
    if (firstBeaten || secondBeaten)
        return Decided{firstBeaten ? second : first};
    if (battle.staging().lastBound == battle.bound() && battle.isLastHalf())
        return onPoints(battle, ResultCause::LastBound);
    return std::nullopt;
}

} // namespace

void play(Resolver& resolver, const EndHalfBound& action)
{
    const Battle& battle = resolver.battle();
    resolver.require(action.bound.value_or(battle.bound()) == battle.bound(), Reason::NotThatHalfBound, {}, "bound");
    resolver.require(!action.side || battle.isTurnOf(resolver.side(*action.side)), Reason::NotThatHalfBound, {},
                     "side");
    if (const auto result = battle.result() ? std::nullopt : resultOfHalfBound(battle))
        resolver.record(*result);
    recover(resolver);

    const SideIndex next = bothSides.at(battle.isLastHalf() ? 0 : 1);
    const int bound = battle.bound() + (battle.isLastHalf() ? 1 : 0);
    for (const UnitIndex unit : battle.units()) {
        if (battle.state(unit).dueIn == bound && (battle.actsTogether() || battle.sideOf(unit) == next))
            resolver.record(ArrivalSet{unit});
    }
    resolver.record(HalfBoundEnded{bound, next});
}

void play(Resolver& resolver, const Arrive& action)
{
    const Battle& battle = resolver.battle();
    resolver.require(action.unit.has_value() != action.troop.has_value(), Reason::UnitOrTroop, {}, "troop");
    resolver.requireWithin(action.bound.value_or(1), 1, limits::bounds, "bound");
    if (resolver.halted())
        return;

    std::vector<UnitIndex> units =
        action.unit ? std::vector{resolver.unit(*action.unit)} : battle.troop(resolver.troop(*action.troop)).units;
    std::erase_if(units, [&](UnitIndex unit) { return !battle.isWaiting(unit); });
    resolver.require(!units.empty(), Reason::NotWaiting, action.unit ? action.unit->text : action.troop->text,
                     action.unit ? "unit" : "troop");
    for (const UnitIndex unit : units) {
        const bool waits = action.bound && !battle.hasBegun(*action.bound, battle.sideOf(unit));
        resolver.record(ArrivalSet{unit, waits ? action.bound : std::nullopt});
    }
}

void play(Resolver& resolver, const Hold& action)
{
    const Battle& battle = resolver.battle();
    const auto place = placeById(battle.staging().objectives, action.objective);
    resolver.require(place.has_value(), Reason::UnknownObjective, action.objective, "objective");
    const auto side = action.side ? std::optional(resolver.side(*action.side)) : std::nullopt;
    if (resolver.halted())
        return;
    resolver.require(battle.holderOf(*place) != side, Reason::HeldAlready, battle.staging().objectives[*place].name,
                     "side");
    resolver.record(ObjectiveHeld{*place, side});
}

void play(Resolver& resolver, const EndBattle& action)
{
    const Battle& battle = resolver.battle();
    resolver.require(!battle.result(), Reason::DecidedAlready);
    Decided decided = onPoints(battle, ResultCause::ClosingTime);
    if (action.winner) {
        decided = {battle.find(*action.winner), action.conceded ? ResultCause::Concession : ResultCause::UmpiresWord};
        resolver.require(decided.winner || *action.winner == drawId, Reason::UnknownSide, action.winner->text,
                         "winner");
    }
    resolver.require(!action.conceded || (action.winner && decided.winner), Reason::NobodyConcedes, {}, "winner");
    decided.reason = action.reason;
    resolver.record(decided);
}

} // namespace battlesheet
