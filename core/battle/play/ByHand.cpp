// Marks and corrections by hand. They force no test, and work on destroyed units too.

#include "battle/Muster.h"
#include "battle/Parties.h"
#include "battle/play/Procedures.h"
#include "rules/SizeLimits.h"

namespace battlesheet {
namespace {

UnitIndex ownerOf(Resolver& resolver, const UnitId& id, Box box)
{
    resolver.require(resolver.rules().plays.sheet, Reason::SheetNotPlayed);
    const UnitIndex unit = resolver.unit(id);
    resolver.require(resolver.battle().state(unit).sheet.has(box), Reason::NoSuchBox, id.text, "box");
    return unit;
}

Profile editedProfile(Profile profile, const EditUnit& action)
{
    profile.traits = action.traits.value_or(profile.traits);
    for (const auto& [id, text] : action.stats)
        profile.stats[id] = text;
    for (const auto& [id, given] : action.tracks) {
        TrackSize& size = profile.tracks[id];
        if (given.boxes) {
            size.boxes = given.boxes;
            size.groups = given.groups;
        }
        for (const auto& [state, at] : given.at)
            size.at[state] = at;
    }
    return profile;
}

template <class... Kinds>
bool isOneOf(const Action& action)
{
    return (std::holds_alternative<Kinds>(action) || ...);
}

} // namespace

void play(Resolver& resolver, const Cross& action)
{
    crossBox(resolver, ownerOf(resolver, action.unit, action.box), action.box);
}

void play(Resolver& resolver, const Restore& action)
{
    const UnitIndex unit = ownerOf(resolver, action.unit, action.box);
    if (resolver.halted())
        return;
    const auto boxes = resolver.battle().state(unit).sheet.wouldRestore(action.box);
    resolver.record(BoxRestored{unit, action.box, static_cast<int>(boxes.size())});
}

void play(Resolver& resolver, const PlainHit& action)
{
    resolver.require(resolver.rules().plays.sheet, Reason::SheetNotPlayed);
    const UnitIndex unit = resolver.livingUnit(action.unit);
    resolver.requireWithin(action.total, -limits::hitTotal, limits::hitTotal, "total");
    resolver.requireWithin(std::ssize(action.more), 0, limits::moreHits, "more");
    const auto striker = credit(resolver, action.from, resolver.battle().sideOf(unit));
    landHit(resolver, {striker, unit, action.total});
    for (const int total : action.more) {
        resolver.requireWithin(total, -limits::hitTotal, limits::hitTotal, "more");
        landHit(resolver, {striker, unit, total});
    }
}

void play(Resolver& resolver, const Casualties& action)
{
    const UnitIndex unit = resolver.unit(action.unit);
    resolver.require(resolver.battle().state(unit).roster.isCounted, Reason::NoFigures, action.unit.text, "unit");
    credit(resolver, action.from, resolver.battle().sideOf(unit));
    takeCasualties(resolver, unit, action.figures);
}

void play(Resolver& resolver, const SetStatus& action)
{
    resolver.require(resolver.rules().plays.morale, Reason::MoraleNotPlayed);
    resolver.require(action.status == Status::Steady || action.status == Status::FallingBack, Reason::NotByHand, {},
                     "status");
    resolver.record(StatusSet{resolver.unit(action.unit), action.status});
}

void play(Resolver& resolver, const EditUnit& action)
{
    const Battle& battle = resolver.battle();
    UnitEdited edited{
        resolver.unit(action.unit), action.name, std::nullopt, action.muskets, action.tenths, action.note};
    if (action.muskets)
        resolver.requireWithin(*action.muskets, 0, battle.state(edited.unit).roster.fullFigures, "muskets");
    if (action.tenths)
        resolver.requireWithin(*action.tenths, 0, resolver.rules().mostTenths(), "tenths");
    if (action.troop) {
        const TroopIndex troop = resolver.troop(*action.troop);
        resolver.require(battle.troop(troop).side == battle.sideOf(edited.unit), Reason::TroopOfOtherSide,
                         action.troop->text, "troop");
        if (troop != battle.unit(edited.unit).troop)
            edited.troop = troop;
    }
    for (const auto& [id, size] : action.tracks)
        resolver.requireWithin(size.boxes.value_or(0), 0, limits::trackBoxes, "tracks");
    if (action.traits || !action.stats.empty() || !action.tracks.empty()) {
        edited.profile = editedProfile(battle.unit(edited.unit).profile, action);
        if (const auto refusal = checkProfile(resolver.rules(), battle.typeOf(edited.unit), *edited.profile))
            resolver.refuse(*refusal);
    }
    harm(resolver, edited.unit, edited);
}

void play(Resolver& resolver, const Remove& action)
{
    const UnitIndex unit = action.on ? resolver.livingUnit(action.unit) : resolver.unit(action.unit);
    resolver.require(action.on || resolver.battle().state(unit).isRemoved, Reason::NotRemoved, action.unit.text,
                     "unit");
    credit(resolver, action.from, resolver.battle().sideOf(unit));
    harm(resolver, unit, Removed{unit, action.on ? action.reason : std::string(), action.on});
}

std::optional<UnitIndex> credit(Resolver& resolver, const std::optional<UnitId>& from, SideIndex harmed)
{
    if (!from)
        return std::nullopt;
    // It may be destroyed, since blows can fall together.
    const UnitIndex striker = resolver.unit(*from, "from");
    resolver.require(!resolver.battle().isWaiting(striker), Reason::Waiting, from->text, "from");
    resolver.require(resolver.battle().sideOf(striker) != harmed, Reason::FriendlyTarget, from->text, "from");
    resolver.record(Credited{striker});
    return striker;
}

void play(Resolver& resolver, const SetPlayer& action)
{
    const Battle& battle = resolver.battle();
    const std::array named{action.side.has_value(), action.troop.has_value(), action.unit.has_value()};
    resolver.require(std::ranges::count(named, true) == 1, Reason::SideTroopOrUnit, {}, "unit");
    const std::vector<UnitIndex> units = action.side    ? battle.unitsOf(resolver.side(*action.side))
                                         : action.troop ? battle.troop(resolver.troop(*action.troop)).units
                                                        : std::vector{resolver.unit(action.unit.value_or(UnitId()))};
    for (const UnitIndex unit : units)
        resolver.record(UnitEdited{.unit = unit, .player = action.player});
}

void play(Resolver& resolver, const Reinforce& action)
{
    const auto joined = enlist(resolver.battle(), resolver.troop(action.troop), action.unit);
    if (joined)
        resolver.record(*joined);
    else
        resolver.refuse(joined.error());
}

void play(Resolver& /*resolver*/, const Note& /*action*/) {}

void play(Resolver& resolver, const SetOptions& action)
{
    resolver.record(OptionsSet{action.appliedTo(resolver.rules().options)});
}

void play(Resolver& resolver, const CatchUp& action)
{
    for (const Action& step : action.steps) {
        resolver.require(isOneOf<Cross, Restore, Casualties, Assign, AdjustOfficers, SetStatus, EditUnit, EndHalfBound,
                                 Mark, SetMarker, Count, Remove, Arrive, Hold>(step),
                         Reason::NotByHand, {}, "steps");
        if (resolver.halted())
            return;
        play(resolver, step);
    }
}

void play(Resolver& resolver, const Several& action)
{
    const auto sideOf = [&](const Action& step) { return partiesTo(resolver.battle(), step).side; };
    for (const Action& step : action.steps) {
        resolver.require(isOneOf<PlainHit, Casualties, Mark, SetMarker, Count, Remove>(step), Reason::NotByHand, {},
                         "steps");
        if (resolver.halted())
            return;
        if (&step != &action.steps.front())
            resolver.record(Credited{});
        play(resolver, step);
        resolver.require(sideOf(step) == sideOf(action.steps.front()), Reason::OneSideOnly, {}, "steps");
    }
}

} // namespace battlesheet
