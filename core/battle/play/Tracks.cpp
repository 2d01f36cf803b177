#include "battle/Conditions.h"
#include "battle/Muster.h"
#include "battle/play/Procedures.h"

#include <algorithm>

namespace battlesheet {

// Tracks, markers and counters. The players run these rules themselves, so nothing here throws dice or forces a test.

namespace {

/// Takes marks back in the opposite order to that in which they flowed. Returns the boxes that were cleared.
int clearWithOverflow(Resolver& resolver, UnitIndex unit, int track, int boxes)
{
    const std::vector<Track>& tracks = resolver.rules().tracks;
    const TrackMarks marks = resolver.battle().state(unit).tracks.at(track);
    const auto next = placeById(tracks, tracks[track].overflow);
    const int cleared =
        next > track && marks.marked == marks.boxes ? clearWithOverflow(resolver, unit, *next, boxes) : 0;
    return cleared - markTrack(resolver, unit, track, cleared - boxes);
}

MarkerFlags markersOf(const Battle& battle, Bearer bearer)
{
    return bearer.unit ? battle.state(*bearer.unit).markers : battle.state(bearer.troop.value()).markers;
}

void recover(Resolver& resolver, Bearer bearer, CounterBearer kind)
{
    const Battle& battle = resolver.battle();
    const RuleSet& rules = resolver.rules();
    const bool hasPlayed = battle.isTurnOf(bearer.side);
    for (int place = 0; place < std::ssize(rules.markers) && bearer.troop; ++place) {
        const Clearing clears = rules.markers[place].clears;
        const bool goes = clears == Clearing::HalfBound ? hasPlayed : clears == Clearing::Bound && battle.isLastHalf();
        if (goes && markersOf(battle, bearer).test(place))
            setMarker(resolver, bearer, place, false);
    }
    if (!hasPlayed)
        return;
    for (int place = 0; place < std::ssize(rules.tracks) && bearer.unit && battle.isOnTable(*bearer.unit); ++place)
        markTrack(resolver, *bearer.unit, place, -rules.tracks[place].recovers);
    for (int place = 0; place < std::ssize(rules.counters); ++place) {
        if (rules.counters[place].resets && rules.counters[place].on == kind)
            setCounter(resolver, bearer, place, battle.startOf(bearer, place));
    }
}

void refuseRecord(Resolver& resolver, Reason reason, const std::string& who, const std::string& record,
                  std::string_view key)
{
    resolver.refuse({reason, who, 0, 0, std::string(key), record});
}

} // namespace

int markTrack(Resolver& resolver, UnitIndex unit, int track, int boxes)
{
    const TrackMarks marks = resolver.battle().state(unit).tracks.at(track);
    const int taken = std::clamp<int>(boxes, -marks.marked, marks.boxes - marks.marked);
    if (taken != 0)
        harm(resolver, unit, TrackMarked{unit, track, taken, marks.marked + taken});

    const std::vector<Track>& tracks = resolver.rules().tracks;
    const auto next = placeById(tracks, tracks[track].overflow);
    return boxes > taken && next > track ? taken + markTrack(resolver, unit, *next, boxes - taken) : taken;
}

bool setMarker(Resolver& resolver, Bearer bearer, int marker, bool on)
{
    const std::vector<Marker>& all = resolver.rules().markers;
    if (all[marker].on == MarkerBearer::Troop)
        bearer.unit.reset();
    const MarkerFlags borne = markersOf(resolver.battle(), bearer);
    if (borne.test(marker) == on)
        return false;
    for (int other = 0; on && !all[marker].group.empty() && other < std::ssize(all); ++other) {
        if (other != marker && all[other].group == all[marker].group &&
            (bearer.unit || all[other].on == MarkerBearer::Troop))
            setMarker(resolver, bearer, other, false);
    }
    resolver.record(MarkerSet{bearer.unit, bearer.unit ? std::nullopt : bearer.troop, marker, on});
    return true;
}

bool setCounter(Resolver& resolver, Bearer bearer, int counter, std::int64_t value)
{
    const Counter& named = resolver.rules().counters[counter];
    const int before = resolver.battle().count(bearer, counter);
    const auto after = static_cast<int>(std::clamp<std::int64_t>(value, named.least, named.most));
    if (named.on != CounterBearer::Unit)
        bearer.unit.reset();
    if (named.on == CounterBearer::Side)
        bearer.troop.reset();
    if (after != before)
        resolver.record(Counted{bearer, counter, after - before, after});
    return after != before;
}

void play(Resolver& resolver, const Mark& action)
{
    const UnitIndex unit = resolver.unit(action.unit);
    const auto track = placeById(resolver.rules().tracks, action.track);
    resolver.require(track.has_value(), Reason::UnknownTrack, action.track, "track");
    resolver.requireWithin(action.boxes, -limits::hitTotal, limits::hitTotal, "boxes");
    if (action.boxes == 0)
        resolver.refuse({Reason::OutOfRange, {}, 1, limits::trackBoxes, "boxes"});
    if (resolver.halted())
        return;

    credit(resolver, action.from, resolver.battle().sideOf(unit));
    const std::string& name = resolver.rules().tracks[*track].name;
    const TrackMarks marks = resolver.battle().state(unit).tracks.at(*track);
    const int boxes = action.to ? std::clamp<int>(*action.to, 0, marks.boxes) - marks.marked : action.boxes;
    if (marks.boxes == 0)
        refuseRecord(resolver, Reason::LacksTrack, action.unit.text, name, "track");
    else if (action.to && (*action.to < 0 || *action.to > marks.boxes))
        resolver.refuse({Reason::OutOfRange, {}, 0, marks.boxes, "to"});
    else if (action.to == marks.marked)
        resolver.refuse({Reason::MarkedAlready, action.unit.text, marks.marked, 0, "to", name});
    else if ((action.withOverflow && boxes < 0 ? clearWithOverflow(resolver, unit, *track, -boxes)
                                               : markTrack(resolver, unit, *track, boxes)) == 0)
        refuseRecord(resolver, action.boxes > 0 ? Reason::TrackFull : Reason::TrackEmpty, action.unit.text, name,
                     "boxes");
}

void play(Resolver& resolver, const SetMarker& action)
{
    const auto place = placeById(resolver.rules().markers, action.marker);
    resolver.require(place.has_value(), Reason::UnknownMarker, action.marker, "marker");
    if (resolver.halted())
        return;

    const Marker& marker = resolver.rules().markers[*place];
    const bool isForUnits = marker.on == MarkerBearer::Unit;
    if (action.unit.has_value() != isForUnits || action.troop.has_value() == isForUnits) {
        refuseRecord(resolver, isForUnits ? Reason::MarkerIsForUnits : Reason::MarkerIsForTroops, {}, marker.name,
                     "marker");
        return;
    }

    const Battle& battle = resolver.battle();
    const Bearer bearer =
        isForUnits ? battle.bearerOf(resolver.unit(*action.unit)) : battle.bearerOf(resolver.troop(*action.troop));
    if (!resolver.halted() && !setMarker(resolver, bearer, *place, action.on)) {
        refuseRecord(resolver, action.on ? Reason::MarkerIsSet : Reason::MarkerIsNotSet,
                     isForUnits ? action.unit->text : action.troop->text, marker.name, "marker");
    }
}

void play(Resolver& resolver, const Count& action)
{
    const Battle& battle = resolver.battle();
    const auto place = placeById(resolver.rules().counters, action.counter);
    resolver.require(place.has_value(), Reason::UnknownCounter, action.counter, "counter");
    resolver.require(int{action.unit.has_value()} + int{action.troop.has_value()} + int{action.side.has_value()} == 1,
                     Reason::OneBearer, {}, "unit");
    resolver.require(action.add.has_value() != action.to.has_value(), Reason::AddOrTo, {}, "add");
    if (resolver.halted())
        return;

    const Counter& counter = resolver.rules().counters[*place];
    const Bearer bearer = action.unit    ? battle.bearerOf(resolver.unit(*action.unit))
                          : action.troop ? battle.bearerOf(resolver.troop(*action.troop))
                                         : Bearer{resolver.side(*action.side)};
    if ((counter.on == CounterBearer::Unit && !bearer.unit) || (counter.on == CounterBearer::Troop && !bearer.troop))
        refuseRecord(resolver, misplaced(counter), {}, counter.name, "counter");
    credit(resolver, action.from, bearer.side);
    if (resolver.halted())
        return;

    const int before = battle.count(bearer, *place);
    if (!setCounter(resolver, bearer, *place, action.to ? *action.to : std::int64_t{before} + *action.add))
        resolver.refuse({Reason::CounterUnchanged, {}, before, 0, action.to ? "to" : "add", counter.name});
}

void requireFreeTo(Resolver& resolver, UnitIndex unit, Ban ban, std::string_view key)
{
    if (const Condition* cause = banOn(resolver.battle(), unit, ban)) {
        refuseRecord(resolver, ban == Ban::Fire ? Reason::CannotFire : Reason::CannotAttack,
                     resolver.battle().unit(unit).id.text, cause->name, key);
    }
}

void recover(Resolver& resolver)
{
    const Battle& battle = resolver.battle();
    for (const SideIndex side : bothSides) {
        recover(resolver, {side}, CounterBearer::Side);
        for (const TroopIndex troop : battle.side(side).troops) {
            recover(resolver, battle.bearerOf(troop), CounterBearer::Troop);
            for (const UnitIndex unit : battle.troop(troop).units)
                recover(resolver, battle.bearerOf(unit), CounterBearer::Unit);
        }
    }
}

void noteBreaks(Resolver& resolver, const Battle& before)
{
    const Battle& after = resolver.battle();
    // The end of a half-bound stays the last effect of its action.
    if (after.rules().breaks.empty() || after.halfBoundsEnded() != before.halfBoundsEnded())
        return;
    for (const SideIndex side : bothSides) {
        for (const TroopIndex troop : after.side(side).troops) {
            if (isBroken(after, troop) && !isBroken(before, troop))
                resolver.record(Broke{side, troop});
        }
        if (isBroken(after, side) && !isBroken(before, side))
            resolver.record(Broke{side});
    }
}

} // namespace battlesheet
