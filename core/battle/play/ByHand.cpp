// Marks and corrections by hand. They force no test, and work on destroyed units too.

#include "battle/Muster.h"
#include "battle/play/Procedures.h"
#include "rules/SizeLimits.h"

namespace battlesheet {
namespace {

UnitIndex ownerOf(Exchange& exchange, const UnitId& id, Box box)
{
    exchange.require(exchange.rules().plays.sheet, Reason::SheetNotPlayed);
    const UnitIndex unit = exchange.unit(id);
    exchange.require(exchange.battle().state(unit).sheet.has(box), Reason::NoSuchBox, id.text, "box");
    return unit;
}

template <class... Kinds>
bool isOneOf(const Action& action)
{
    return (std::holds_alternative<Kinds>(action) || ...);
}

} // namespace

void play(Exchange& exchange, const Cross& action)
{
    crossBox(exchange, ownerOf(exchange, action.unit, action.box), action.box);
}

void play(Exchange& exchange, const Restore& action)
{
    const UnitIndex unit = ownerOf(exchange, action.unit, action.box);
    if (exchange.halted())
        return;
    const auto boxes = exchange.battle().state(unit).sheet.wouldRestore(action.box);
    exchange.record(BoxRestored{unit, action.box, static_cast<int>(boxes.size())});
}

void play(Exchange& exchange, const PlainHit& action)
{
    exchange.require(exchange.rules().plays.sheet, Reason::SheetNotPlayed);
    const UnitIndex unit = exchange.livingUnit(action.unit);
    exchange.requireWithin(action.total, -limits::hitTotal, limits::hitTotal, "total");
    exchange.requireWithin(std::ssize(action.more), 0, limits::moreHits, "more");
    landHit(exchange, {.target = unit, .total = action.total});
    for (const int total : action.more) {
        exchange.requireWithin(total, -limits::hitTotal, limits::hitTotal, "more");
        landHit(exchange, {.target = unit, .total = total});
    }
}

void play(Exchange& exchange, const Casualties& action)
{
    const UnitIndex unit = exchange.unit(action.unit);
    exchange.require(exchange.battle().state(unit).roster.isCounted, Reason::NoFigures, action.unit.text, "unit");
    takeCasualties(exchange, unit, action.figures);
}

void play(Exchange& exchange, const SetStatus& action)
{
    exchange.require(exchange.rules().plays.morale, Reason::MoraleNotPlayed);
    exchange.require(action.status == Status::Steady || action.status == Status::FallingBack, Reason::NotByHand, {},
                     "status");
    exchange.record(StatusSet{exchange.unit(action.unit), action.status});
}

void play(Exchange& exchange, const EditUnit& action)
{
    const Battle& battle = exchange.battle();
    UnitEdited edited{
        exchange.unit(action.unit), action.name, std::nullopt, action.muskets, action.tenths, action.note};
    if (action.muskets)
        exchange.requireWithin(*action.muskets, 0, battle.state(edited.unit).roster.fullFigures, "muskets");
    if (action.tenths)
        exchange.requireWithin(*action.tenths, 0, exchange.rules().mostTenths(), "tenths");
    if (action.troop) {
        const TroopIndex troop = exchange.troop(*action.troop);
        exchange.require(battle.troop(troop).side == battle.sideOf(edited.unit), Reason::TroopOfOtherSide,
                         action.troop->text, "troop");
        if (troop != battle.unit(edited.unit).troop)
            edited.troop = troop;
    }
    exchange.record(edited);
}

void play(Exchange& exchange, const Reinforce& action)
{
    const auto joined = enlist(exchange.battle(), exchange.troop(action.troop), action.unit);
    if (joined)
        exchange.record(*joined);
    else
        exchange.refuse(joined.error());
}

void play(Exchange& /*exchange*/, const Note& /*action*/) {}

void play(Exchange& exchange, const SetOptions& action)
{
    exchange.record(OptionsSet{action.appliedTo(exchange.rules().options)});
}

void play(Exchange& exchange, const CatchUp& action)
{
    for (const Action& step : action.steps) {
        exchange.require(isOneOf<Cross, Restore, Casualties, Assign, AdjustOfficers, SetStatus, EditUnit, EndHalfBound,
                                 Mark, SetMarker, Arrive, Hold>(step),
                         Reason::NotByHand, {}, "steps");
        if (exchange.halted())
            return;
        play(exchange, step);
    }
}

} // namespace battlesheet
