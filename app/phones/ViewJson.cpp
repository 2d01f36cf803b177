#include "phones/ViewJson.h"

#include "battle/Parties.h"
#include "battle/Phase.h"
#include "formats/ExchangeJson.h"
#include "formats/StateJson.h"
#include "history/GunMemory.h"
#include "text/CommandWords.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/StoredWords.h"
#include "text/UnitText.h"

namespace battlesheet {

namespace {

QJsonArray boxJson(Box box)
{
    return {box.set, box.row, box.position};
}

template <class List, class Write>
QJsonArray listJson(const List& list, const Write& write)
{
    QJsonArray array;
    for (const auto& each : list)
        array.append(write(each));
    return array;
}

QJsonArray sheetJson(const Sheet& sheet)
{
    return listJson(std::views::iota(1, sheet.sets() + 1), [&](int set) { return setText(sheet, set); });
}

QJsonObject option(const QString& id, const QString& name)
{
    return {{"id", id}, {"name", name}};
}

QJsonArray markersJson(const Language& language, const std::vector<MarkerRecord>& markers)
{
    return listJson(markers, [&](const MarkerRecord& marker) {
        QJsonObject json = option(display(marker.id), language.shippedName(marker.name));
        json["isSet"] = marker.isSet;
        return json;
    });
}

QJsonObject trackJson(const Language& language, const Battle& battle, UnitIndex unit, const TrackRecord& track)
{
    const auto tapJson = [&](int box) {
        const TrackRecord::Box& shown = track.boxes.at(box - 1);
        return QJsonArray{markUpTo(battle, unit, track.place, box).boxes, display(shown.value),
                          language.shippedName(shown.state)};
    };
    return {{"id", display(track.id)},
            {"name", language.shippedName(track.name)},
            {"text", trackText(language, track)},
            {"marked", track.marked},
            {"boxes", listJson(std::views::iota(1, track.size() + 1), tapJson)}};
}

QJsonObject rowJson(const Battle& battle, const RowView& row)
{
    constexpr std::array kinds{"test", "percentage", "average", "box", "officer"};
    constexpr std::array states{"asked", "answered", "settled", "ahead", "later"};
    QJsonObject json{{"question", toJson(row.key)},
                     {"kind", kinds.at(qToUnderlying(row.kind))},
                     {"state", states.at(qToUnderlying(row.state))},
                     {"side", display(battle.side(row.side).id)},
                     {"label", row.label},
                     {"needs", row.needs},
                     {"value", row.value}};
    if (row.isThrow() && row.state == FormRow::State::Asked)
        json["help"] = row.help;
    if (row.verdict)
        json["verdict"] = wordFor(*row.verdict);
    if (!row.offered.empty() && row.state != FormRow::State::Settled) {
        json["sheet"] = sheetJson(row.sheet);
        json["box"] = boxJson(row.box);
        // The first of each is the box itself.
        json["offered"] = listJson(row.offered, [&](Box box) {
            std::vector<Box> crossed = row.sheet.wouldCross(box);
            std::ranges::partition(crossed, [box](Box each) { return each == box; });
            return listJson(crossed, boxJson);
        });
    }
    if (!row.sources.empty())
        json["sources"] =
            listJson(row.sources, [](const RowView::Source& it) { return option(display(it.id), it.name); });
    return json;
}

} // namespace

QJsonObject unitJson(const Language& language, const Battle& battle, UnitIndex unit, Viewer viewer)
{
    const UnitView view = viewOf(battle, unit, viewer);
    QJsonObject json{{"name", display(view.name)},
                     {"side", display(battle.side(view.side).id)},
                     {"player", display(view.player)},
                     {"status", wordFor(view.status)},
                     {"state", stateWords(language, view).join(", ")},
                     {"facts", factWords(language, view).join(" · ")},
                     {"strength", strengthText(language, view)}};
    if (const QStringList conditions = conditionWords(language, view); !conditions.isEmpty())
        json["conditions"] = QJsonArray::fromStringList(conditions);
    if (!view.note.empty())
        json["note"] = display(view.note);
    if (!view.markers.empty())
        json["markers"] = markersJson(language, view.markers);
    if (!view.tracks.empty())
        json["tracks"] =
            listJson(view.tracks, [&](const TrackRecord& track) { return trackJson(language, battle, unit, track); });
    if (view.sheet)
        json["sheet"] = sheetJson(view.sheet->sheet);
    if (view.roster) {
        json["figures"] = QJsonArray{view.roster->figures(), view.roster->fullFigures};
        json["figuresPerStand"] = view.roster->figuresPerStand;
    }
    if (!viewer.sees(view.side))
        return json;

    json["notes"] = display(view.notes);
    QJsonArray verbs;
    for (const Verb verb : verbsOf(battle, unit)) {
        if (!refusalOf(battle, verb, unit) && verb != Verb::Move)
            verbs.append(verbWords().at(qToUnderlying(verb)));
    }
    json["verbs"] = verbs;
    return json;
}

QJsonObject troopJson(const Language& language, const Battle& battle, TroopIndex troop, Viewer viewer)
{
    const TroopView view = viewOf(battle, troop, viewer);
    QJsonObject json{{"name", labelWithinSide(battle, troop)},
                     {"command", (conditionWords(language, view) + commandWords(language, view)).join(" · ")}};
    QStringList chain{chainText(view),
                      display(view.label).contains(display(view.commander)) ? QString() : display(view.commander)};
    chain.removeAll(QString());
    if (!chain.isEmpty())
        json["chain"] = chain.join(" › ");
    // It takes no orders yet, so it gets no buttons.
    if (view.dueIn)
        return json;
    if (!view.markers.empty())
        json["markers"] = markersJson(language, view.markers);
    if (view.command)
        json["officers"] = view.command->officers;
    if (view.moved)
        json["moved"] = *view.moved;
    return json;
}

QJsonObject sideJson(const Language& language, const Battle& battle, SideIndex side, Viewer viewer)
{
    const QString points = pointsHeldText(language, battle, side);
    if (!viewer.sees(side))
        return points.isEmpty() ? QJsonObject() : QJsonObject{{"tally", points}};
    const Tally tally = battle.tally(side);
    return {{"tally", (points.isEmpty() ? points : points + " · ") + tallyText(language, battle.rules(), tally)},
            {"strength", sideStrengthText(language, battle, side, tally)},
            {"reserve", battle.officersAt({side})},
            {"mayRally", isPlayed(Verb::Rally, battle.rules()) && !unitsToRally(battle, side).empty()},
            {"mayMove", isPlayed(Verb::Move, battle.rules()) && !troopsToMove(battle, side).empty()}};
}

QJsonArray objectivesJson(const Language& language, const Battle& battle)
{
    QJsonArray list;
    for (int place = 0; const Objective& objective : battle.staging().objectives) {
        QJsonObject json = option(display(objective.id), objectiveText(language, objective));
        const auto holder = battle.holderOf(place++);
        json["heldBy"] = holder ? display(battle.side(*holder).id) : QString();
        list.append(json);
    }
    return list;
}

QJsonObject exchangeJson(const Language& language, const WorkedExchange& exchange, const History& history,
                         Viewer viewer)
{
    const Battle& battle = exchange.resolution.battle;
    const ExchangeView view = viewOf(language, exchange, history, viewer);
    QJsonObject json{{"title", view.title},
                     {"shortTitle", view.shortTitle},
                     {"waitsFor", view.waitsFor},
                     {"notices", QJsonArray::fromStringList(view.notices)},
                     {"seat", exchange.draft.by ? exchange.draft.by->seat : 0},
                     {"rows", listJson(view.rows, [&](const RowView& row) { return rowJson(battle, row); })}};
    if (const FormRow* asked = exchange.asked()) {
        const SideIndex side = sideAsked(asked->prompt);
        json["asks"] = display(battle.side(side).id);
        // The question is for whoever has that side's units in the fight.
        QJsonArray units;
        for (const UnitIndex unit : partiesTo(battle, exchange.draft.action).units()) {
            if (battle.sideOf(unit) == side)
                units.append(display(battle.unit(unit).id));
        }
        json["units"] = units;
    }
    return json;
}

QJsonObject logLineJson(const Language& language, const Battle& battle, const Entry& entry, Viewer viewer)
{
    const LogLine line = logLineOf(language, battle, entry, viewer);
    return {{"title", line.title}, {"detail", line.detail}, {"hasResult", hasResultToShow(entry)}};
}

QJsonArray sumsJson(const std::vector<SumLine>& lines)
{
    return listJson(lines, [](const SumLine& line) {
        return QJsonObject{{"label", line.label}, {"value", line.value}, {"isTotal", line.isTotal}};
    });
}

QJsonObject resultJson(const ResultView& result)
{
    const auto harmJson = [](const ResultView::Harm& harm) {
        return QJsonObject{
            {"text", harm.text}, {"sheet", sheetJson(harm.sheet)}, {"crossed", listJson(harm.crossed, boxJson)}};
    };
    return {{"action", result.action},
            {"outcome", result.outcome},
            {"instructions", QJsonArray::fromStringList(result.instructions + result.warnings)},
            {"harms", listJson(result.harms, harmJson)},
            {"sums", sumsJson(result.sums)}};
}

QJsonObject tallyJson(const TallyView& tally)
{
    QJsonArray rows = listJson(
        tally.rows, [](const TallyView::Row& row) { return QJsonArray{row.label, row.values[0], row.values[1]}; });
    rows.prepend(QJsonArray{"", tally.sides[0], tally.sides[1]});
    return {{"question", tally.question}, {"rows", rows}, {"warnings", QJsonArray::fromStringList(tally.warnings)}};
}

QJsonArray oddsJson(const Language& language, const OddsSummary& odds)
{
    QStringList shares;
    for (const OddsSummary::Share& share : odds.shares)
        shares << share.name + u' ' + chanceText(language, share.chance);
    return QJsonArray::fromStringList((shares.isEmpty() ? QStringList() : QStringList(shares.join(" · "))) +
                                      odds.lines);
}

QJsonObject choicesJson(const Language& language, const History& history, UnitIndex unit, UnitIndex target,
                        Viewer viewer)
{
    const Battle& battle = history.battle();
    const RuleSet& rules = battle.rules();
    const Melee melee{battle.unit(unit).id, battle.unit(target).id};
    const auto unitOption = [&](UnitIndex each) {
        QJsonObject json = option(display(battle.unit(each).id), unitName(battle, each));
        json["isBattery"] = shootingVerb(battle, each) == Verb::Bombard;
        return json;
    };
    const auto postures = [&](UnitIndex of) {
        return listJson(posturesFor(battle, of),
                        [&](const Posture& it) { return option(display(it.id), language.shippedName(it.name)); });
    };
    const GunMemory guns = GunMemory::of(battle, history.entries());
    const Bombard shot = guns.shotFor(battle, unit, target);

    QJsonObject json{{"attackerSupport", listJson(supportersOf(battle, melee, unit), unitOption)},
                     {"defenderSupport", listJson(supportersOf(battle, melee, target), unitOption)},
                     {"fireFrom", listJson(defensiveFirersOf(battle, melee), unitOption)},
                     {"postures", postures(target)},
                     {"ownPostures", postures(unit)},
                     {"posture", display(shot.posture)},
                     {"ownPosture", display(guns.postureFor(battle, unit))},
                     {"ammo", wordFor(shot.ammo)},
                     {"range", shot.range > Decimal() ? distanceText(language, rules, shot.range) : QString()},
                     {"rangeUnit", distanceUnitName(language, rules)},
                     {"percentages", listJson(rules.volleys.percentages, [&](const NamedPercentage& it) {
                          return option(language.display(it.percent), language.shippedName(it.name));
                      })}};
    if (viewer.sees(battle.sideOf(unit)))
        json["firers"] = battle.firers(unit);
    return json;
}

} // namespace battlesheet
