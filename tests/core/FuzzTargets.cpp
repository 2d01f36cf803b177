#include "FuzzTargets.h"

#include "Fixtures.h"
#include "Imports.h"
#include "Workbooks.h"
#include "analysis/ActOdds.h"
#include "analysis/Trials.h"
#include "armies/ArmyCheck.h"
#include "battle/Answerers.h"
#include "battle/Muster.h"
#include "battle/Resolve.h"
#include "formats/ActionJson.h"
#include "formats/EntryJson.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/ArmyImport.h"
#include "import/tables/ArmyCsv.h"
#include "text/ClubReference.h"
#include "text/Narration.h"
#include "text/Sums.h"
#include "text/TypedCommand.h"
#include "text/TypedNumbers.h"

#include <algorithm>

namespace battlesheet::fixtures {
namespace {

QString refused(const Error& error)
{
    return error.cause.isEmpty() ? "A refusal names no cause." : QString();
}

QString importSheet(const ArmySheet& sheet)
{
    static const RuleSet usual = withClubRecords(*findById(shippedRuleSets(), "napoleonic"));
    const RuleSet rules = sheet.built ? rulesForGameOf(*sheet.built) : usual;
    if (sheet.built && !readRuleSet(writeRuleSet(rules)))
        return "The rule set of a builder's file cannot be read back.";
    const ImportedArmies imported = importArmies(
        sheet, rules, {.defaultType = "light-infantry", .menPerFigure = 20, .numbers = BareMeasure::Figures});
    if (imported.armies.empty() != std::ranges::any_of(imported.remarks, &Remark::blocks))
        return "An import is not all or nothing.";
    for (const Army& army : imported.armies) {
        const ArmyCheck review = checkArmy(army, rules);
        if (review.refusal || fromJson<Army>(toJson(army)) != army)
            return "An imported army cannot be stored and mustered.";
        if (review.tally.units == 0)
            continue;
        const QByteArray csv = writeArmyCsv(army, rules);
        const auto again = readSheets(csv);
        if (!again || importArmies(again->front(), rules, {}).armies != std::vector{army})
            return "An army does not come back from its export: " + csv;
    }
    return {};
}

QString armyFile(const QByteArray& input)
{
    const auto sheets = readSheets(input);
    if (!sheets)
        return refused(sheets.error());
    QString broken;
    for (const ArmySheet& sheet : *sheets)
        broken += importSheet(sheet);
    return broken;
}

QString outline(const QByteArray& input)
{
    const auto sheet =
        readSheets(input, {.form = TextForm::List}).map([](const std::vector<ArmySheet>& all) { return all.front(); });
    if (!sheet)
        return refused(sheet.error());
    // The player may call any line anything.
    ArmySheet corrected = *sheet;
    for (const TableRow& row : corrected.table.rows) {
        if (const qsizetype role = row.cell(0).size() % 10; role <= static_cast<int>(LineRole::Nothing))
            corrected.corrections[row.number].role = static_cast<LineRole>(role);
    }
    return importSheet(*sheet) + importSheet(corrected);
}

/// A changed zip file seldom passes its checksums, so here the input is the XML: shared strings and styles on the first
/// line, and then the sheet.
QString worksheet(const QByteArray& input)
{
    const qsizetype split = input.indexOf('\n') + 1;
    return armyFile(workbookOf({input.mid(split)}, input.left(split), input.left(split)));
}

QString odsContent(const QByteArray& input)
{
    return armyFile(odsOf(input));
}

QString rulesFile(const QByteArray& input)
{
    const auto rules = parseJson(input).and_then(readRuleSet);
    if (!rules)
        return refused(rules.error());
    const QJsonObject written = writeRuleSet(*rules);
    if (readRuleSet(written).map(writeRuleSet) != written)
        return "A rule set does not come back from its file.";
    const Contender strongest{limits::figures, limits::officers, true};
    const auto melee = meleeTrial(*rules, rules->types.front(), strongest, rules->types.back(), {});
    const auto fire = fireTrial(*rules, strongest);
    return (melee && !rules->plays.melee) || (fire && !rules->plays.fire) ? "A system that is off is played."
                                                                          : QString();
}

QString scenarioFile(const QByteArray& input)
{
    const auto object = parseJson(input);
    if (!object)
        return refused(object.error());
    // Any other name would be looked for on the disk.
    if (const QJsonValue rules = object->value("rules");
        rules.isString() && !findById(shippedRuleSets(), rules.toString().toStdString()))
        return {};
    const auto scenario = readScenario(*object);
    if (!scenario)
        return refused(scenario.error());
    const QJsonObject written = writeScenario(*scenario);
    return readScenario(written).map(writeScenario) == written ? QString()
                                                               : "A scenario does not come back from its file.";
}

/// A small battle in which every system is played.
const Battle& battleOfAllSystems()
{
    static const Battle battle = [] {
        Scenario scenario{.rules = withProcedures(rules("napoleonic"))};
        scenario.rules.plays.volleys = true;
        scenario.rules.modifiers = findById(shippedRuleSets(), "skirmish")->modifiers;
        for (Army& army : scenario.sides) {
            army.troops = {{.units = {{.type = "light-infantry", .stands = 3}, {.type = "heavy-cavalry", .stands = 2}}},
                           {.units = {{.type = "medium-battery", .stands = 1}}}};
        }
        return muster(scenario).value();
    }();
    return battle;
}

QString play(Battle& battle, const Request& request)
{
    if (const auto refusal = checkGiven(battle, request.action, request.given))
        return refused(explain(local, *refusal));
    const Resolution resolution = resolve(battle, request.action, givenOrApp(request.given, 1));
    if (resolution.refusal)
        return refused(explain(local, *resolution.refusal));
    for (const Effect& effect : resolution.effects) {
        if (!battle.canApply(effect))
            return "An effect could not be replayed.";
        battle.apply(effect);
    }
    const Entry entry{.action = request.action, .answers = resolution.answers, .effects = resolution.effects};
    if (!fromJson<Entry>(toJson(entry)))
        return "An action that was played could not be read from the log.";
    const QString told = headline(local, battle, entry) + sumsText(local, battle, entry.effects);
    return battle == resolution.battle && !told.isEmpty() ? QString() : "An action's effects do not tell all of it.";
}

QString actionLines(const QByteArray& input)
{
    Battle battle = battleOfAllSystems();
    QString broken;
    for (const QByteArray& line : input.split('\n')) {
        const auto request = parseJson(line).and_then(readRequest);
        broken += request ? play(battle, *request) : refused(request.error());
    }
    return broken;
}

QString typedLines(const QByteArray& input)
{
    Battle battle = battleOfAllSystems();
    QString broken;
    CommandContext context;
    for (const QString& line : QString::fromUtf8(input).split(u'\n')) {
        completions(local, battle, line);
        std::ignore = typedDecimal(line);
        std::ignore = typedAverageThrow(line);
        std::ignore = typedPercentageThrow(throws::fire, line);
        std::ignore = typedModifiers(line);
        const Reading reading = readCommand(local, battle, line, context);
        if (reading.kind == Reading::Kind::Mistake && reading.text.isEmpty())
            broken += "A mistake is not explained.";
        if (reading.kind == Reading::Kind::Play)
            broken += play(battle, reading.request);
        if (!reading.units.empty())
            context.selected = reading.units.front();
    }
    return broken;
}

/// It stands in turn for each kind of formula, and is then told, played and given its odds.
QString formula(const QByteArray& input)
{
    static const RuleSet around =
        withProcedures({.id = "club", .name = "Club", .types = {{.id = "foot", .name = "Foot"}}});
    QString broken;
    for (const auto place : {&ThrowStep::dice, &ThrowStep::need, &ThrowStep::reroll}) {
        RuleSet edited = around;
        std::get<ThrowStep>(edited.procedures[0].steps[1].does).*place = QString::fromUtf8(input).toStdString();
        const auto read = readRuleSet(writeRuleSet(edited));
        if (!read) {
            broken += refused(read.error());
            continue;
        }
        std::ignore = clubReference(local, *read);
        Battle battle = trialBattle(*read, read->procedures[0], read->types[0], read->types[0], 0).value();
        std::ignore = oddsOfAct(battle, trialAct(read->procedures[0]), Patience::AtOnce);
        broken += play(battle, {trialAct(read->procedures[0])});
    }
    return broken;
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets()
{
    static const QMap<QString, FuzzTarget> all{
        {"csv", armyFile},          {"roster", armyFile},     {"builder-json", armyFile}, {"outline", outline},
        {"workbook", armyFile},     {"worksheet", worksheet}, {"ods", odsContent},        {"rules", rulesFile},
        {"scenario", scenarioFile}, {"actions", actionLines}, {"typed", typedLines},      {"formula", formula}};
    return all;
}

} // namespace battlesheet::fixtures
