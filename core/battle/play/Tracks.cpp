#include "battle/Conditions.h"
#include "battle/play/Procedures.h"

#include <algorithm>

namespace battlesheet {

// Tracks and markers. The players run these rules themselves, so nothing here throws dice or forces a test.

namespace {

/// Returns the boxes that changed. Marks that do not fit flow on, and clearing never does.
int markTrack(Exchange& exchange, UnitIndex unit, int track, int boxes)
{
    const TrackMarks marks = exchange.battle().state(unit).tracks.at(track);
    const int taken = std::clamp<int>(boxes, -marks.marked, marks.boxes - marks.marked);
    if (taken != 0)
        harm(exchange, unit, TrackMarked{unit, track, taken, marks.marked + taken});

    const std::vector<Track>& tracks = exchange.rules().tracks;
    const auto next = placeById(tracks, tracks[track].overflow);
    return boxes > taken && next > track ? taken + markTrack(exchange, unit, *next, boxes - taken) : taken;
}

void refuseRecord(Exchange& exchange, Reason reason, const std::string& who, const std::string& record,
                  std::string_view key)
{
    exchange.refuse({reason, who, 0, 0, std::string(key), record});
}

} // namespace

void play(Exchange& exchange, const Mark& action)
{
    const UnitIndex unit = exchange.unit(action.unit);
    const auto track = placeById(exchange.rules().tracks, action.track);
    exchange.require(track.has_value(), Reason::UnknownTrack, action.track, "track");
    exchange.requireWithin(action.boxes, -limits::hitTotal, limits::hitTotal, "boxes");
    if (action.boxes == 0)
        exchange.refuse({Reason::OutOfRange, {}, 1, limits::trackBoxes, "boxes"});
    if (exchange.halted())
        return;

    const std::string& name = exchange.rules().tracks[*track].name;
    if (exchange.battle().state(unit).tracks.at(*track).boxes == 0)
        refuseRecord(exchange, Reason::LacksTrack, action.unit.text, name, "track");
    else if (markTrack(exchange, unit, *track, action.boxes) == 0)
        refuseRecord(exchange, action.boxes > 0 ? Reason::TrackFull : Reason::TrackEmpty, action.unit.text, name,
                     "boxes");
}

void play(Exchange& exchange, const SetMarker& action)
{
    const auto place = placeById(exchange.rules().markers, action.marker);
    exchange.require(place.has_value(), Reason::UnknownMarker, action.marker, "marker");
    if (exchange.halted())
        return;

    const Marker& marker = exchange.rules().markers[*place];
    const bool isForUnits = marker.on == MarkerBearer::Unit;
    if (action.unit.has_value() != isForUnits || action.troop.has_value() == isForUnits) {
        refuseRecord(exchange, isForUnits ? Reason::MarkerIsForUnits : Reason::MarkerIsForTroops, {}, marker.name,
                     "marker");
        return;
    }

    MarkerSet set{.marker = *place, .on = action.on};
    if (isForUnits)
        set.unit = exchange.unit(*action.unit);
    else
        set.troop = exchange.troop(*action.troop);
    if (exchange.halted())
        return;

    const Battle& battle = exchange.battle();
    if ((isForUnits ? battle.state(*set.unit).markers : battle.state(*set.troop).markers).test(*place) == action.on) {
        refuseRecord(exchange, action.on ? Reason::MarkerIsSet : Reason::MarkerIsNotSet,
                     isForUnits ? action.unit->text : action.troop->text, marker.name, "marker");
    }
    exchange.record(set);
}

void requireFreeTo(Exchange& exchange, UnitIndex unit, Ban ban, std::string_view key)
{
    if (const Condition* cause = banOn(exchange.battle(), unit, ban)) {
        refuseRecord(exchange, ban == Ban::Fire ? Reason::CannotFire : Reason::CannotAttack,
                     exchange.battle().unit(unit).id.text, cause->name, key);
    }
}

void recover(Exchange& exchange, SideIndex side)
{
    const Battle& battle = exchange.battle();
    const RuleSet& rules = exchange.rules();
    const auto clearMarkers = [&](MarkerFlags borne, MarkerSet cleared) {
        for (cleared.on = false; cleared.marker < std::ssize(rules.markers); ++cleared.marker) {
            if (rules.markers[cleared.marker].clears && borne.test(cleared.marker))
                exchange.record(cleared);
        }
    };
    for (const TroopIndex troop : battle.side(side).troops) {
        clearMarkers(battle.state(troop).markers, {.troop = troop});
        for (const UnitIndex unit : battle.troop(troop).units) {
            clearMarkers(battle.state(unit).markers, {.unit = unit});
            for (int track = 0; track < std::ssize(rules.tracks) && battle.isOnTable(unit); ++track)
                markTrack(exchange, unit, track, -rules.tracks[track].recovers);
        }
    }
}

void noteBreaks(Exchange& exchange, const Battle& before)
{
    const Battle& after = exchange.battle();
    // The end of a half-bound stays the last effect of its action.
    if (after.rules().breaks.empty() || after.halfBoundsEnded() != before.halfBoundsEnded())
        return;
    for (const SideIndex side : bothSides) {
        for (const TroopIndex troop : after.side(side).troops) {
            if (isBroken(after, troop) && !isBroken(before, troop))
                exchange.record(Broke{side, troop});
        }
        if (isBroken(after, side) && !isBroken(before, side))
            exchange.record(Broke{side});
    }
}

} // namespace battlesheet
