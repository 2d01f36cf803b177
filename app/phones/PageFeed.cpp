#include "phones/PageFeed.h"

#include "phones/PageFiles.h"
#include "phones/ViewJson.h"
#include "render/Theme.h"
#include "text/CommandWords.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

namespace battlesheet {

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
    QJsonObject verbs;
    for (const Verb verb : verbsOf(rules))
        verbs[verbWords().at(qToUnderlying(verb))] = verbName(m_language, verb);
    const auto modifiers = [&](ModifierUse use) {
        QJsonArray list;
        for (const NamedModifier& each : modifiersFor(rules, use))
            list.append(
                QJsonObject{{"id", display(each.id)},
                            {"name", m_language.shippedName(each.name) + u' ' + signedText(m_language, each.value)}});
        return list;
    };
    QJsonArray bands;
    for (int row = 1; row <= rules.sheet.rows(); ++row)
        bands.append(bandName(m_language, rules.sheet, row));

    put("setUp", "battle",
        QJsonObject{{"sides", sides},
                    {"verbs", verbs},
                    {"bands", bands},
                    {"isStaged", hasBriefing(battle()) || !battle().staging().objectives.empty()},
                    {"hidesSheets", viewer().confinedTo.has_value()},
                    {"fireModifiers", modifiers(ModifierUse::Fire)},
                    {"meleeModifiers", modifiers(ModifierUse::Melee)}});
    // The lines name units, which may have been renamed.
    for (auto& [number, entry] : m_logged)
        entry.reset();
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
    put({}, "version", pageVersion());
    put({}, "turn",
        QJsonObject{{"bound", battle().bound()},
                    {"side", display(battle().side(battle().activeSide()).id)},
                    {"result", battle().result() ? resultText(m_language, battle(), *battle().result()) : QString()},
                    {"why", battle().result() ? whyText(m_language, battle(), *battle().result()) : QString()}});
    for (const SideIndex side : bothSides) {
        QJsonObject json = sideJson(m_language, battle(), side, viewer());
        json["ownDice"] = exchanges().habits().at(side.value).ownDice;
        json["ownChoices"] = exchanges().habits().at(side.value).ownChoices;
        put("sides", display(battle().side(side).id), json);
    }
    if (!battle().staging().objectives.empty())
        put("setUp", "objectives", objectivesJson(m_language, battle()));
    writeExchanges();
    writeLog();
}

void PageFeed::writeExchanges()
{
    const auto keyOf = [](ExchangeId id) { return QString::number(qToUnderlying(id)); };
    for (const ExchangeId id : std::exchange(m_open, {})) {
        if (!exchanges().find(id))
            drop("exchanges", keyOf(id));
    }
    QJsonArray open;
    for (const auto& [id, exchange] : exchanges().open()) {
        if (isKnownTo(battle(), exchange.draft.action, viewer())) {
            put("exchanges", keyOf(id), exchangeJson(m_language, exchange, history(), viewer()));
            m_open.push_back(id);
            open.append(qToUnderlying(id));
        }
    }
    put({}, "open", open);
}

void PageFeed::writeLog()
{
    const int length = actionsKnown();
    put({}, "logLength", length);
    std::erase_if(m_logged, [&](const auto& logged) {
        const bool isOut = logged.first > length || logged.first <= length - logLines;
        if (isOut)
            drop("log", QString::number(logged.first));
        return isOut;
    });

    int number = length;
    for (const auto& entry : history().entries() | std::views::reverse) {
        if (number <= length - logLines)
            break;
        if (!isKnownTo(battle(), entry->action, viewer()))
            continue;
        if (std::exchange(m_logged[number], entry) != entry) {
            QJsonObject line = logLineJson(m_language, battle(), *entry, viewer());
            for (const auto& [id, finished] : m_finished) {
                if (finished.lock() == entry)
                    line["exchange"] = qToUnderlying(id);
            }
            put("log", QString::number(number), line);
        }
        --number;
    }
}

} // namespace battlesheet
