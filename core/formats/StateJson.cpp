#include "formats/StateJson.h"

#include "battle/Conditions.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/StoredWords.h"

#include <QJsonArray>

namespace battlesheet {
namespace {

QJsonValue resultOf(const Battle& battle)
{
    if (!battle.result())
        return QJsonValue::Null;
    const auto winner = battle.result()->winner;
    return winner ? display(battle.side(*winner).id) : "draw";
}

QJsonArray markerIds(const std::vector<MarkerRecord>& markers)
{
    QJsonArray ids;
    for (const MarkerRecord& marker : markers) {
        if (marker.isSet)
            ids.append(display(marker.id));
    }
    return ids;
}

void addCounters(QJsonObject& state, const std::vector<CounterRecord>& counters)
{
    QJsonObject values;
    for (const CounterRecord& counter : counters)
        values[display(counter.id)] = counter.value;
    if (!values.isEmpty())
        state["counters"] = values;
}

QJsonObject statTexts(const std::vector<StatRecord>& stats)
{
    QJsonObject texts;
    for (const StatRecord& stat : stats)
        texts[display(stat.id)] = display(stat.text);
    return texts;
}

void addEquipment(QJsonObject& state, const UnitView& unit)
{
    QJsonArray weapons;
    for (const WeaponRecord& weapon : unit.weapons)
        weapons.append(
            QJsonObject{{"name", display(weapon.name)}, {"count", weapon.count}, {"stats", statTexts(weapon.stats)}});
    QJsonArray abilities;
    for (const Ability& ability : unit.abilities)
        abilities.append(QJsonObject{{"name", display(ability.name)}, {"text", display(ability.text)}});

    if (unit.cost)
        state["cost"] = *unit.cost;
    if (!weapons.isEmpty())
        state["weapons"] = weapons;
    if (!abilities.isEmpty())
        state["abilities"] = abilities;
}

void addClubRecords(QJsonObject& state, const UnitView& unit)
{
    QJsonObject tracks;
    for (const TrackRecord& track : unit.tracks) {
        tracks[display(track.id)] =
            QJsonObject{{"boxes", track.size()},
                        {"marked", track.marked},
                        {"state", track.state ? QJsonValue(display(track.state->id)) : QJsonValue()},
                        {"value", track.value().empty() ? QJsonValue() : QJsonValue(display(track.value()))}};
    }
    QJsonArray traits;
    for (const NamedRecord& trait : unit.traits)
        traits.append(display(trait.id));
    const QJsonObject stats = statTexts(unit.stats);

    if (!tracks.isEmpty())
        state["tracks"] = tracks;
    if (!unit.markers.empty())
        state["markers"] = markerIds(unit.markers);
    if (!traits.isEmpty())
        state["traits"] = traits;
    if (!stats.isEmpty())
        state["stats"] = stats;
    if (!unit.note.empty())
        state["note"] = display(unit.note);
    addCounters(state, unit.counters);
    addEquipment(state, unit);
}

/// QJsonObject keeps its keys sorted, so filling it in order is linear and in any other order is not.
QJsonObject objectOf(const std::map<QString, QJsonObject>& members)
{
    QJsonObject object;
    for (const auto& [key, member] : members)
        object.insert(key, member);
    return object;
}

QJsonObject moveReply(const Battle& battle, const TroopMoved& moved)
{
    QJsonObject inches;
    for (const UnitIndex unit : battle.troop(moved.troop).units) {
        if (battle.status(unit) == Status::Steady)
            inches[display(battle.unit(unit).id)] = moveAllowance(battle.rules(), battle.typeOf(unit), moved.passed);
    }
    return {{"passed", moved.passed}, {"inches", inches}};
}

QJsonObject meleeReply(const Battle& battle, const Effects& effects)
{
    const auto won = effectsOf<MeleeWon>(effects);
    return {{"winner", won.empty() ? QJsonValue() : display(battle.unit(won.front().winner).id)},
            {"evaded", !effectsOf<Evaded>(effects).empty()}};
}

QJsonObject volleyReply(const Battle& battle, const Volleyed& volley)
{
    QJsonArray fallen;
    for (const Place place : battle.fallenIn(volley))
        fallen.append(QJsonArray{place.rank, place.file});
    return {
        {"losses", Decimal::tenths(volley.tenths).toDouble()}, {"casualties", volley.casualties}, {"fallen", fallen}};
}

QJsonObject actReply(const Effects& effects)
{
    QJsonObject values;
    for (const Concluded& concluded : effectsOf<Concluded>(effects)) {
        for (const auto& [id, value] : concluded.values)
            values[display(id)] = value;
    }
    QJsonArray said;
    for (const Said& each : effectsOf<Said>(effects))
        said.append(display(each.text));
    return {{"values", values}, {"said", said}};
}

QJsonObject detailsOf(const Battle& battle, const Entry& entry)
{
    const Effects& effects = entry.effects;
    const auto tests = effectsOf<Tested>(effects);
    const auto firstTest = [&] { return QJsonObject{{"passed", tests.empty() || tests.front().passed()}}; };
    return std::visit(
        Overloaded{
            [&](const Move&) { return moveReply(battle, effectsOf<TroopMoved>(effects).at(0)); },
            [&](const MoveAll&) {
                QJsonObject troops;
                for (const TroopMoved& moved : effectsOf<TroopMoved>(effects))
                    troops[display(battle.troop(moved.troop).id)] = moveReply(battle, moved);
                return QJsonObject{{"troops", troops}};
            },
            [&](const Close&) { return firstTest(); },
            [&](const TestMorale&) { return firstTest(); },
            [&](const Rally&) { return firstTest(); },
            [&](const RallyAll&) {
                QJsonObject units;
                for (const Tested& test : tests)
                    units[display(battle.unit(*test.unit).id)] = QJsonObject{{"passed", test.passed()}};
                return QJsonObject{{"units", units}};
            },
            [&](const Fire&) {
                QJsonArray hits;
                for (const Summed& sum : effectsOf<Summed>(effects)) {
                    for (int bite = 0; bite < sum.bites; ++bite)
                        hits.append(battle.rules().sheet.bands.back());
                }
                for (const Rolled& rolled : effectsOf<Rolled>(effects))
                    hits.append(rolled.total());
                return QJsonObject{{"hits", hits}};
            },
            [&](const Melee&) { return meleeReply(battle, effects); },
            [&](const Charge&) {
                QJsonObject reply = meleeReply(battle, effects);
                reply["closed"] = std::ranges::count(effectsOf<Acted>(effects), Deed::Fought, &Acted::deed) > 0;
                return reply;
            },
            // With hidden sheets, the effects that tell of the enemy's figures are not there.
            [&](const Bombard&) {
                const auto shots = effectsOf<Bombarded>(effects);
                return shots.empty() ? QJsonObject() : QJsonObject{{"casualties", shots.front().casualties}};
            },
            [&](const Volley&) {
                const auto volleys = effectsOf<Volleyed>(effects);
                QJsonObject reply = volleys.empty() ? QJsonObject() : volleyReply(battle, volleys.front());
                if (volleys.size() > 1)
                    reply["reply"] = volleyReply(battle, volleys[1]);
                return reply;
            },
            [&](const Act&) { return actReply(effects); },
            [&](const Reinforce&) {
                return QJsonObject{{"unit", display(effectsOf<UnitJoined>(effects).at(0).unit.id)}};
            },
            [&]<OneOf<EndHalfBound, EndBattle> Kind>(const Kind&) { return QJsonObject{{"result", resultOf(battle)}}; },
            [](const auto&) { return QJsonObject(); },
        },
        entry.action);
}

} // namespace

QString setText(const Sheet& sheet, int set)
{
    QString text;
    for (int row = sheet.rows(); row >= 1; --row) {
        for (int position = 1; position <= sheet.boxesInRow(row); ++position)
            text += sheet.isCrossed({set, row, position}) ? u'x' : u'o';
        if (row > 1)
            text += u'/';
    }
    return text;
}

QJsonObject writeSideState(const Battle& battle, SideIndex side, Viewer viewer)
{
    const Systems& plays = battle.rules().plays;
    const Tally tally = battle.tally(side);
    QJsonObject state{{"name", display(battle.side(side).name)}, {"stands", tally.stands}};
    if (battle.keepsPoints())
        state["points"] = battle.points(side);
    addCounters(state, countersOf(battle, side, viewer));
    if (!viewer.sees(side))
        return state;
    state["figures"] = tally.figures;
    if (battle.hasCosts()) {
        state["cost"] = tally.cost + tally.costToCome;
        state["costLost"] = tally.costLost;
    }
    if (hasFeature(battle.rules(), Feature::Breaks))
        state["broken"] = isBroken(battle, side);
    if (plays.officers) {
        state["officers"] = tally.officers;
        state["reserve"] = battle.officersAt({side});
    }
    if (plays.lossNumber) {
        state["total"] = tally.total;
        state["lossNumber"] = tally.lossNumber;
    }
    if (plays.sheet)
        state["setsLost"] = tally.setsLost;
    return state;
}

QJsonObject writeTroopState(const Battle& battle, const TroopView& troop)
{
    QJsonObject state{{"name", display(troop.name)}, {"side", display(battle.side(troop.side).id)}};
    if (hasFeature(battle.rules(), Feature::Markers))
        state["markers"] = markerIds(troop.markers);
    addCounters(state, troop.counters);
    if (!troop.commander.empty())
        state["commander"] = display(troop.commander);
    if (!troop.formations.empty())
        state["in"] = display(troop.formations.front().id);
    if (troop.dueIn)
        state["arrives"] = *troop.dueIn;
    if (troop.broken)
        state["broken"] = *troop.broken;
    if (troop.command) {
        state["officers"] = troop.command->officers;
        state["control"] = troop.command->control;
    }
    return state;
}

QJsonObject writeUnitState(const Battle& battle, UnitIndex index, Viewer viewer)
{
    const UnitView unit = viewOf(battle, index, viewer);
    QJsonObject state{{"name", display(unit.name)},
                      {"type", display(unit.typeId)},
                      {"troop", display(unit.troop)},
                      {"player", display(unit.player)},
                      {"status", wordFor(unit.status)},
                      {"removed", unit.removed ? QJsonValue(display(*unit.removed)) : QJsonValue()}};
    if (unit.dueIn)
        state["arrives"] = *unit.dueIn;
    if (unit.stands)
        state["stands"] = *unit.stands;
    if (unit.roster) {
        state["figures"] = unit.roster->figures();
        state["malus"] = unit.roster->malus();
    }
    if (unit.sheet) {
        QJsonArray sets;
        for (int set = 1; set <= unit.sheet->sheet.sets(); ++set)
            sets.append(setText(unit.sheet->sheet, set));
        state["sheet"] = sets;
        state["setsLeft"] = unit.sheet->setsLeft;
    }
    if (unit.morale)
        state["morale"] = *unit.morale;
    if (unit.volleys)
        state["tenths"] = unit.volleys->tenths;
    // A script can count on these keys wherever the rule set has such records.
    if (hasFeature(battle.rules(), Feature::Markers))
        state["markers"] = QJsonArray();
    if (hasFeature(battle.rules(), Feature::Tracks) && viewer.sees(unit.side))
        state["tracks"] = QJsonObject();
    addClubRecords(state, unit);
    return state;
}

QJsonObject writeState(const Battle& battle, int actions, Viewer viewer)
{
    std::map<QString, QJsonObject> sides;
    std::map<QString, QJsonObject> troops;
    std::map<QString, QJsonObject> units;
    for (const SideIndex side : bothSides) {
        sides[display(battle.side(side).id)] = writeSideState(battle, side, viewer);
        for (const TroopIndex troop : battle.side(side).troops) {
            if (viewer.knowsOf(battle, troop))
                troops[display(battle.troop(troop).id)] = writeTroopState(battle, viewOf(battle, troop, viewer));
        }
    }
    for (const UnitIndex unit : battle.units()) {
        if (viewer.knowsOf(battle, unit))
            units[display(battle.unit(unit).id)] = writeUnitState(battle, unit, viewer);
    }

    QJsonObject state = writeTurnState(battle, actions);
    state["sides"] = objectOf(sides);
    state["troops"] = objectOf(troops);
    state["units"] = objectOf(units);
    return state;
}

QJsonObject writeTurnState(const Battle& battle, int actions)
{
    QJsonObject state{
        {"actions", actions},
        {"bound", battle.bound()},
        {"activeSide", battle.actsTogether() ? QJsonValue() : display(battle.side(battle.activeSide()).id)},
        {"result", resultOf(battle)}};
    if (const auto& result = battle.result(); result && result->ending != ResultCause::Beaten) {
        state["ending"] = wordFor(result->ending);
        state["reason"] = display(result->reason);
    }
    if (battle.result() && battle.keepsPoints()) {
        QJsonObject points;
        for (const SideIndex side : bothSides)
            points[display(battle.side(side).id)] = battle.whenDecided().points(side);
        state["resultPoints"] = points;
    }
    QJsonObject objectives;
    for (int place = 0; const Objective& objective : battle.staging().objectives) {
        const auto holder = battle.holderOf(place++);
        objectives[display(objective.id)] = holder ? QJsonValue(display(battle.side(*holder).id)) : QJsonValue();
    }
    if (!objectives.isEmpty())
        state["objectives"] = objectives;
    return state;
}

QJsonObject writeReply(const Battle& battle, const Entry& entry)
{
    QJsonObject reply = detailsOf(battle, entry);
    reply["ok"] = true;
    QJsonArray throws;
    for (const Answer& answer : entry.answers) {
        if (const auto* roll = std::get_if<Throw>(&answer)) {
            QJsonObject thrown{{"name", display(roll->name)}, {"source", wordFor(roll->source)}};
            if (roll->verdict)
                thrown["verdict"] = wordFor(*roll->verdict);
            else
                thrown["total"] = roll->total;
            throws.append(thrown);
        }
    }
    if (!throws.isEmpty())
        reply["throws"] = throws;
    return reply;
}

} // namespace battlesheet
