#include "phones/PageFeed.h"

#include "formats/ActionJson.h"
#include "phones/PageFiles.h"
#include "phones/ViewJson.h"
#include "render/Theme.h"
#include "session/PlayerCommands.h"
#include "text/ClubReference.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

namespace battlesheet {

namespace {

QString keyOf(ActionId id)
{
    return QString::number(qToUnderlying(id));
}

} // namespace

void PageFeed::writeSetUp()
{
    const RuleSet& rules = battle().rules();
    QJsonArray sides;
    for (const SideIndex side : bothSides) {
        QJsonArray troops;
        for (const TroopIndex troop : battle().side(side).troops) {
            QJsonArray units;
            for (const UnitIndex unit : battle().troop(troop).units) {
                if (viewer().knowsOf(battle(), unit))
                    units.append(display(battle().unit(unit).id));
            }
            if (viewer().knowsOf(battle(), troop))
                troops.append(QJsonObject{{"id", display(battle().troop(troop).id)}, {"units", units}});
        }
        const QColor colour = sideColour(battle(), side);
        sides.append(QJsonObject{{"id", display(battle().side(side).id)},
                                 {"name", display(battle().side(side).name)},
                                 {"colour", colour.name()},
                                 {"ink", textOn(colour).name()},
                                 {"troops", troops}});
    }
    // In the order of their buttons. The enemy's would tell what his units can do.
    QJsonArray orders;
    QStringList known;
    for (const UnitIndex unit : battle().units()) {
        for (const Order& order :
             viewer().sees(battle().sideOf(unit)) ? ordersOf(m_language, battle(), unit) : std::vector<Order>()) {
            if (known.contains(order.id))
                continue;
            QJsonObject json = orderJson(order);
            json["id"] = known.emplace_back(order.id);
            orders.append(json);
        }
    }
    QJsonArray bands;
    for (int row = 1; row <= rules.sheet.rows(); ++row)
        bands.append(bandName(m_language, rules.sheet, row));

    put("setUp", "battle",
        QJsonObject{{"sides", sides},
                    {"orders", orders},
                    {"title", fights().session().title()},
                    {"bands", bands},
                    {"hasReference", hasClubReference(rules)},
                    {"isStaged", hasBriefing(battle()) || !battle().staging().objectives.empty()},
                    {"hidesSheets", viewer().confinedTo.has_value()}});
    // The lines name units, which may have been renamed.
    m_namesChanged = true;
}

void PageFeed::writeUnit(UnitIndex unit)
{
    put("units", display(battle().unit(unit).id), unitJson(m_language, battle(), unit, viewer()));
}

void PageFeed::writeTroop(TroopIndex troop)
{
    put("troops", display(battle().troop(troop).id), troopJson(m_language, battle(), troop, viewer()));
}

void PageFeed::writeRest()
{
    // The reason counts every unit, and stays as it is while play goes on after the result.
    if (m_namesChanged || &written()->whenDecided() != &battle().whenDecided())
        m_why = battle().result() ? whyText(m_language, battle(), *battle().result()) : QString();
    put({}, "version", pageVersion());
    put({}, "battle", qToUnderlying(fights().session().id()));
    put({}, "turn",
        QJsonObject{{"bound", battle().bound()},
                    {"side", battle().actsTogether() ? QString() : display(battle().side(battle().activeSide()).id)},
                    {"halfBounds", battle().halfBoundsEnded()},
                    {"ending", writeAction(endingOf(battle()))},
                    {"result", battle().result() ? resultText(m_language, battle(), *battle().result()) : QString()},
                    {"why", m_why}});
    for (const SideIndex side : bothSides) {
        QJsonObject json = sideJson(m_language, battle(), side, viewer());
        json["ownDice"] = fights().habits().at(side.value).ownDice;
        json["ownChoices"] = fights().habits().at(side.value).ownChoices;
        put("sides", display(battle().side(side).id), json);
    }
    if (!battle().staging().objectives.empty())
        put("setUp", "objectives", objectivesJson(m_language, battle()));
    writeFights();
    writeLog();
}

void PageFeed::writeFights()
{
    const TableView known = view(m_language);
    for (const ActionId id : std::exchange(m_open, known.openFights())) {
        if (!fights().find(id))
            drop("fights", keyOf(id));
    }
    QJsonArray open;
    for (const ActionId id : m_open) {
        put("fights", keyOf(id), fightJson(battle(), known.fight(id)));
        open.append(qToUnderlying(id));
    }
    put({}, "open", open);
}

void PageFeed::writeLog()
{
    const TableView known = view(m_language);
    const Entries before = std::exchange(m_logged, known.log(ActionId::None, logLines));
    for (const auto& entry : before) {
        if (std::ranges::count(m_logged, entry->id, &Entry::id) == 0)
            drop("log", keyOf(entry->id));
    }
    QJsonArray latest;
    for (const auto& entry : m_logged) {
        if (m_namesChanged || std::ranges::count(before, entry) == 0)
            put("log", keyOf(entry->id), loggedJson(known.logged(*entry)));
        latest.append(qToUnderlying(entry->id));
    }
    m_namesChanged = false;
    put({}, "latest", latest);
    put({}, "logLength", known.actionsKnown());
}

} // namespace battlesheet
