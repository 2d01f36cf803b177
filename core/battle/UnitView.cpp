#include "battle/UnitView.h"

#include "battle/ChainOfCommand.h"
#include "battle/Conditions.h"
#include "battle/Losses.h"
#include "battle/Verbs.h"
#include "rules/Features.h"

namespace battlesheet {

namespace {

Factors factorsOf(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const UnitType& type = battle.typeOf(unit);
    const int stands = battle.state(unit).roster.stands();
    Factors factors;
    if (shootingVerb(battle, unit) == Verb::Bombard)
        factors.ballDice = type.ballDice;
    if (rules.plays.fire && !type.isBattery() && !banOn(battle, unit, Ban::Fire)) {
        const int added = totalOf(conditionTerms(battle, unit, &Adjustments::fire));
        factors.fire = totalOf(fireFactor(rules, stands, true)) + added;
        if (rules.plays.officers)
            factors.fireOutOfControl = totalOf(fireFactor(rules, stands, false)) + added;
    }
    if (rules.plays.melee) {
        factors.combatValue = type.combatValue;
        factors.melee = totalOf(meleeFactor(rules, type, stands, 0, false)) +
                        totalOf(conditionTerms(battle, unit, &Adjustments::melee));
    }
    if (rules.plays.meleeWinner)
        factors.score = totalOf(meleeScore(rules, type, stands, 0));
    return factors;
}

std::vector<MarkerRecord> markerRecords(const RuleSet& rules, MarkerBearer bearer, MarkerFlags borne)
{
    std::vector<MarkerRecord> records;
    for (int place = 0; place < std::ssize(rules.markers); ++place) {
        if (const Marker& marker = rules.markers[place]; marker.on == bearer)
            records.push_back({place, marker.id, marker.name, borne.test(place), marker.description});
    }
    return records;
}

TrackRecord trackRecord(const Outfit& outfit, int place, TrackMarks marks)
{
    const Track& track = outfit.rules.tracks[place];
    TrackRecord record{.place = place,
                       .id = track.id,
                       .name = track.name,
                       .marked = marks.marked,
                       .destroys = track.destroys,
                       .groups = outfit.groups(track)};
    for (int box = 1; box <= marks.boxes; ++box)
        record.boxes.push_back({valueInBox(track, marks.boxes, box)});
    for (const TrackState& state : track.states) {
        if (const int at = outfit.threshold(track, state); at >= 1 && at <= marks.boxes)
            record.boxes[at - 1].state = state.name;
    }
    if (const TrackState* state = outfit.stateAt(track, marks.marked))
        record.state = {state->id, state->name, state->description};
    return record;
}

std::vector<CounterRecord> counterRecords(const Battle& battle, Bearer bearer, CounterBearer kind)
{
    std::vector<CounterRecord> records;
    for (int place = 0; place < std::ssize(battle.rules().counters); ++place) {
        if (const Counter& counter = battle.rules().counters[place]; counter.on == kind)
            records.push_back(
                {place, counter.id, counter.name, battle.count(bearer, place), counter.least, counter.most});
    }
    return records;
}

WeaponRecord weaponRecord(const RuleSet& rules, const Weapon& weapon)
{
    WeaponRecord record{weapon.name, weapon.count};
    for (const Stat& stat : rules.stats) {
        if (const auto text = weapon.stats.find(stat.id); stat.of == StatOwner::Weapon && text != weapon.stats.end())
            record.stats.push_back({{stat.id, stat.name}, text->second});
    }
    return record;
}

void addOutfit(UnitView& view, const Outfit& outfit, const UnitState& state)
{
    for (int place = 0; place < std::ssize(outfit.rules.tracks); ++place) {
        if (state.tracks.at(place).boxes > 0)
            view.tracks.push_back(trackRecord(outfit, place, state.tracks.at(place)));
    }
    for (const Trait* trait : outfit.traits())
        view.traits.push_back({trait->id, trait->name, trait->description});
    for (const Stat& stat : outfit.rules.stats) {
        if (std::string text = outfit.stat(stat); stat.of == StatOwner::Unit && !text.empty())
            view.stats.push_back({{stat.id, stat.name}, std::move(text)});
    }
    for (const Weapon& weapon : outfit.weapons())
        view.weapons.push_back(weaponRecord(outfit.rules, weapon));
    for (const Ability* ability : outfit.abilities())
        view.abilities.push_back(*ability);
    if (outfit.cost() > 0)
        view.cost = outfit.cost();
}

} // namespace

UnitView viewOf(const Battle& battle, UnitIndex unit, Viewer viewer)
{
    const RuleSet& rules = battle.rules();
    const Unit& named = battle.unit(unit);
    const UnitState& state = battle.state(unit);
    UnitView view{.id = named.id,
                  .name = named.name,
                  .side = battle.sideOf(unit),
                  .troop = battle.troop(named.troop).id,
                  .typeId = battle.typeOf(unit).id,
                  .typeName = battle.typeOf(unit).name,
                  .silhouette = silhouetteOf(battle.typeOf(unit)),
                  .player = named.player,
                  .status = battle.status(unit),
                  .fired = state.fired,
                  .fought = state.fought,
                  .stands = state.roster.isCounted ? std::optional(state.roster.stands()) : std::nullopt,
                  .markers = markerRecords(rules, MarkerBearer::Unit, state.markers),
                  .removed = battle.removalOf(unit)};
    if (!viewer.sees(view.side))
        return view;

    view.notes = named.notes;
    view.note = named.note;
    if (battle.isWaiting(unit))
        view.dueIn = state.dueIn;
    addOutfit(view, battle.outfitOf(unit), state);
    view.counters = counterRecords(battle, battle.bearerOf(unit), CounterBearer::Unit);
    if (state.roster.isCounted)
        view.roster = state.roster;
    view.showsFigures = view.roster && (state.roster.lost > 0 || losesFigures(battle.rules()));
    view.factors = factorsOf(battle, unit);
    if (rules.plays.sheet)
        view.sheet = {state.sheet, battle.setsLeft(unit)};
    if (rules.plays.volleys)
        view.volleys = {battle.firers(unit), named.muskets.has_value(), rules.carriesTenths(), state.tenths};
    if (rules.plays.morale)
        view.morale = battle.morale(unit);
    return view;
}

TroopView viewOf(const Battle& battle, TroopIndex troop, Viewer viewer)
{
    const Troop& named = battle.troop(troop);
    TroopView view{.id = named.id,
                   .name = named.name,
                   .side = named.side,
                   .moved = battle.state(troop).moved,
                   .markers = markerRecords(battle.rules(), MarkerBearer::Troop, battle.state(troop).markers),
                   .label = named.label,
                   .commander = named.commander,
                   .dueIn = battle.dueIn(troop)};
    for (const Formation* formation : chainAbove(battle.side(named.side).formations, named.in))
        view.formations.push_back(*formation);
    if (viewer.sees(named.side))
        view.counters = counterRecords(battle, battle.bearerOf(troop), CounterBearer::Troop);
    if (!battle.rules().breaks.empty() && viewer.sees(named.side))
        view.broken = isBroken(battle, troop);
    if (battle.rules().plays.officers && viewer.sees(named.side))
        view.command = {battle.state(troop).officers, battle.control(troop)};
    return view;
}

std::vector<CounterRecord> countersOf(const Battle& battle, SideIndex side, Viewer viewer)
{
    std::vector<CounterRecord> records = counterRecords(battle, {side}, CounterBearer::Side);
    std::erase_if(records, [&](const CounterRecord& it) {
        return !viewer.sees(side) && !battle.rules().counters[it.place].scores;
    });
    return records;
}

} // namespace battlesheet
