#include "phones/ViewJson.h"

#include "formats/ActionJson.h"
#include "formats/FightJson.h"
#include "formats/StateJson.h"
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

QJsonArray sumsJson(const std::vector<SumLine>& lines)
{
    return listJson(lines, [](const SumLine& line) {
        return QJsonObject{{"label", line.label}, {"value", line.value}, {"isTotal", line.isTotal}};
    });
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

QJsonArray countersJson(const Language& language, const std::vector<CounterRecord>& counters)
{
    return listJson(counters, [&](const CounterRecord& counter) {
        QJsonObject json = option(display(counter.id), language.shippedName(counter.name));
        json["value"] = counter.value;
        json["least"] = counter.least;
        json["most"] = counter.most;
        return json;
    });
}

QJsonArray rowsJson(const QList<QStringList>& rows)
{
    return listJson(rows, [](const QStringList& cells) { return QJsonArray::fromStringList(cells); });
}

/// Only what the unit has, since most have none of it.
void addEquipment(QJsonObject& json, const Language& language, const RuleSet& rules, const UnitView& view)
{
    QList<QStringList> abilities;
    for (const NamedRecord& trait : view.traits) {
        if (!trait.description.empty())
            abilities << QStringList{language.shippedName(trait.name), language.shippedName(trait.description)};
    }
    for (const Ability& ability : view.abilities)
        abilities << QStringList{language.shippedName(ability.name), display(ability.text)};
    for (const auto& [key, list] : {std::pair("counters", countersJson(language, view.counters)),
                                    {"weapons", rowsJson(weaponTable(language, rules, view))},
                                    {"abilities", rowsJson(abilities)}}) {
        if (!list.isEmpty())
            json[QLatin1String(key)] = list;
    }
}

QJsonObject trackJson(const Language& language, const Battle& battle, UnitIndex unit, const TrackRecord& track)
{
    const auto tapJson = [&](int box) {
        const TrackRecord::Box& shown = track.boxes.at(box - 1);
        return QJsonArray{markUpTo(battle, unit, track.place, box).to.value_or(0), display(shown.value),
                          language.shippedName(shown.state)};
    };
    return {{"id", display(track.id)},
            {"name", language.shippedName(track.name)},
            {"text", trackText(language, track)},
            {"marked", track.marked},
            {"groups", listJson(track.groups, std::identity())},
            {"boxes", listJson(std::views::iota(1, track.size() + 1), tapJson)}};
}

QJsonObject rowJson(const Battle& battle, const RowView& row)
{
    constexpr std::array kinds{"test", "percentage", "average", "box", "officer", "handful"};
    constexpr std::array states{"asked", "answered", "settled", "ahead", "later"};
    QJsonObject json{{"question", toJson(row.key)},
                     {"kind", kinds.at(qToUnderlying(row.kind))},
                     {"state", states.at(qToUnderlying(row.state))},
                     {"side", display(battle.side(row.side).id)},
                     {"label", row.label},
                     {"needs", row.needs},
                     {"value", row.value},
                     {"answer", qToUnderlying(row.answer)}};
    if (row.isThrow() && row.state == FormRow::State::Asked)
        json["help"] = row.help;
    if (row.kind == RowView::Kind::Handful) {
        json["terms"] = row.terms;
        json["outlook"] = row.outlook;
        json["wholeFrom"] = row.wholeFrom;
    }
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
    addEquipment(json, language, battle.rules(), view);
    if (view.sheet)
        json["sheet"] = sheetJson(view.sheet->sheet);
    if (view.roster && view.showsFigures) {
        json["figures"] = QJsonArray{view.roster->figures(), view.roster->fullFigures};
        json["figuresPerStand"] = view.roster->figuresPerStand;
    }
    if (!viewer.sees(view.side))
        return json;

    json["notes"] = display(view.notes);
    QJsonArray orders;
    Tryout tryout(battle);
    for (const Order& order : ordersOf(language, battle, unit)) {
        if (!refusalOf(tryout, order))
            orders.append(order.id);
    }
    json["orders"] = orders;
    json["hasActed"] = view.fired || view.fought;
    return json;
}

QJsonObject troopJson(const Language& language, const Battle& battle, TroopIndex troop, Viewer viewer)
{
    const TroopView view = viewOf(battle, troop, viewer);
    QJsonObject json{{"name", labelWithinSide(battle, troop)},
                     {"command", (conditionWords(language, view) + counterWords(language, view.counters) +
                                  commandWords(language, view))
                                     .join(" · ")}};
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
    if (!view.counters.empty())
        json["counters"] = countersJson(language, view.counters);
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
            {"counters", countersJson(language, countersOf(battle, side))},
            {"reserve", battle.officersAt({side})}};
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

QJsonObject orderJson(const Order& order)
{
    constexpr std::array targets{"", "enemy", "friend"};
    constexpr std::array fields{"aiming", "before", "either"};
    return {{"name", order.name},
            {"target", targets.at(qToUnderlying(order.target))},
            {"fields", fields.at(qToUnderlying(order.fields))},
            {"isByHand", order.isByHand}};
}

QJsonObject fightJson(const Battle& battle, const FightView& view)
{
    return {{"title", view.title},
            {"shortTitle", view.shortTitle},
            {"number", view.number},
            {"waitsFor", view.waitsFor},
            {"asks", view.asks ? display(battle.side(*view.asks).id) : QString()},
            {"units", QJsonArray::fromStringList(view.units)},
            {"added", QJsonArray::fromStringList(view.added)},
            {"notices", QJsonArray::fromStringList(view.notices)},
            {"rows", listJson(view.rows, [&](const RowView& row) { return rowJson(battle, row); })}};
}

QJsonObject loggedJson(const TableView::Logged& logged)
{
    return {{"id", qToUnderlying(logged.id)},
            {"title", logged.line.title},
            {"detail", logged.line.detail},
            {"hasResult", logged.hasResult}};
}

QJsonObject seatJson(const TableView& view, const PhoneSeats& seats, const PhoneSeat& seat)
{
    const Player& player = view.player();
    QJsonObject parts;
    for (const ActionId id : view.openFights()) {
        constexpr std::array steads{"never", "blank", "always"};
        const TableView::Part part = view.partIn(id);
        parts[QString::number(qToUnderlying(id))] = QJsonObject{{"owns", part.owns},
                                                                {"isAsked", part.isAsked},
                                                                {"isInvited", part.isInvited},
                                                                {"isOpposed", part.isOpposed},
                                                                {"stead", steads.at(qToUnderlying(part.stead))},
                                                                {"lastAnswer", qToUnderlying(part.lastAnswer)}};
    }
    const auto newsJson = [](const News& it) {
        return QJsonObject{{"id", qToUnderlying(it.id)},
                           {"title", it.title},
                           {"instructions", QJsonArray::fromStringList(it.instructions)},
                           {"hasResult", it.hasResult}};
    };
    const auto stepJson = [](const TurnStep& it) {
        return QJsonObject{{"name", it.name}, {"count", it.count}, {"action", writeAction(it.action)}};
    };
    const auto othersNotDone = std::ranges::count_if(
        seats.notDone(view.battle()), [&](const PhoneSeat* it) { return it->author.seat != seat.author.seat; });

    QJsonObject json{{"name", display(seat.author.name)},
                     {"side", player.side() ? display(view.battle().side(*player.side()).id) : QString()},
                     {"playsBoth", player.playsFor(bothSides[0]) && player.playsFor(bothSides[1])},
                     {"isDone", seat.doneIn == view.battle().halfBoundsEnded()},
                     {"othersNotDone", static_cast<int>(othersNotDone)},
                     {"steps", listJson(view.stepsLeft(), stepJson)},
                     {"news", listJson(view.news(seat.seen), newsJson)},
                     {"parts", parts}};
    if (const auto last = view.lastAction())
        json["undo"] = loggedJson(*last);
    if (const auto takenBack = view.takenBack())
        json["redo"] = loggedJson(*takenBack);
    return json;
}

QJsonObject resultJson(const ResultView& result)
{
    const auto harmJson = [](const ResultView::Harm& harm) {
        return QJsonObject{
            {"text", harm.text}, {"sheet", sheetJson(harm.sheet)}, {"crossed", listJson(harm.crossed, boxJson)}};
    };
    return {{"action", result.action},
            {"ok", true},
            {"outcome", result.outcome},
            {"details", QJsonArray::fromStringList(result.details)},
            {"hasDice", result.hasDice},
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

QJsonObject preparationJson(const Language& language, const TableView::Preparation& preparation)
{
    const auto fieldJson = [](const FormField& field) {
        constexpr std::array kinds{"choice", "several", "tick", "button", "number", "signed", "text"};
        return QJsonObject{
            {"key", field.key},
            {"kind", kinds.at(qToUnderlying(field.kind))},
            {"label", field.label},
            {"values", QJsonArray::fromStringList(field.values)},
            {"options", listJson(field.options, [](const FormOption& it) { return option(it.id, it.name); })}};
    };
    QStringList shares;
    for (const OddsSummary::Share& share : preparation.odds.shares)
        shares << share.name + u' ' + chanceText(language, share.chance);
    const ActionForm& form = preparation.form;
    return {{"ok", true},
            {"heading", preparation.heading},
            {"fields", listJson(form.fields, fieldJson)},
            {"go", form.go},
            {"note", form.isRefused ? QString() : form.note},
            {"warnings", QJsonArray::fromStringList(form.isRefused ? preparation.warnings + QStringList(form.note)
                                                                   : preparation.warnings)},
            {"sums", sumsJson(form.sums)},
            {"odds", QJsonArray::fromStringList((shares.isEmpty() ? QStringList() : QStringList(shares.join(" · "))) +
                                                preparation.odds.lines)}};
}

QJsonObject referenceJson(const ReferenceParts& parts)
{
    constexpr std::array kinds{"heading", "subheading", "paragraph", "item", "table"};
    return {{"parts", listJson(parts, [&](const ReferencePart& part) {
                 return QJsonObject{
                     {"kind", kinds.at(qToUnderlying(part.kind))}, {"text", part.text}, {"rows", rowsJson(part.rows)}};
             })}};
}

} // namespace battlesheet
