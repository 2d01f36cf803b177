#include "cli/Command.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/ArmyImport.h"
#include "import/Vocabulary.h"
#include "text/Tr.h"

#include <QFileInfo>

namespace battlesheet {
namespace {

Result<ArmySheet> chosenSheet(const Invocation& call, const std::vector<ArmySheet>& sheets)
{
    const std::vector<std::size_t> withUnits = sheetsWithUnits(sheets);
    if (!call.has("sheet") && withUnits.size() < 2)
        return sheets.at(withUnits.empty() ? 0 : withUnits.front());
    QStringList names;
    for (const ArmySheet& sheet : sheets) {
        if (call.has("sheet") && nameKey(sheet.table.name) == nameKey(call.value("sheet")))
            return sheet;
        names.append(sheet.table.name);
    }
    return failure(fill(Tr::tr("Choose the sheet that holds the units: %1."), names.join(", ")), "--sheet");
}

/// "Hussars=light-cavalry" as its two sides.
std::pair<QString, QString> sidesOf(const QString& mapping)
{
    return {mapping.section(u'=', 0, -2).trimmed(), mapping.section(u'=', -1).trimmed()};
}

Result<> mapColumns(const Invocation& call, ArmySheet& sheet)
{
    for (const QString& mapping : call.values("column")) {
        const auto [title, word] = sidesOf(mapping);
        const auto place = findColumn(sheet, title);
        if (!place)
            return failure(fill(Tr::tr("There is no column “%1”."), title), "--column");
        const auto column = fromJson<Column>(word);
        if (!column)
            return failure(column.error().within("--column"));
        sheet.layout.columns[*place] = *column;
    }
    return {};
}

Result<ImportChoices> choicesOf(const Invocation& call, const RuleSet& rules)
{
    ImportChoices choices{.armyName = QFileInfo(call.argument()).completeBaseName()};
    if (call.has("men-per-figure"))
        choices.menPerFigure = call.value("men-per-figure").toInt();
    const auto typeId = [&](const QString& text, const QString& option) -> Result<std::string> {
        if (const UnitType* type = typeMeant(rules, text))
            return type->id;
        return failure(explain({Reason::UnknownType, text.toStdString()}).cause, option);
    };
    if (call.has("default-type")) {
        const auto id = typeId(call.value("default-type"), "--default-type");
        if (!id)
            return failure(id.error());
        choices.defaultType = *id;
    }
    for (const QString& mapping : call.values("type")) {
        const auto [written, meant] = sidesOf(mapping);
        const auto id = typeId(meant, "--type");
        if (!id)
            return failure(id.error());
        choices.types[nameKey(written)] = *id;
    }
    return choices;
}

/// Of the shipped rule sets that have the types which the options name.
RuleSet likeliestRules(const Invocation& call, const ArmySheet& sheet)
{
    std::vector<RuleSet> candidates = shippedRuleSets();
    std::erase_if(candidates, [&](const RuleSet& rules) { return !choicesOf(call, rules); });
    return fittingRules(sheet, candidates.empty() ? shippedRuleSets() : candidates);
}

Exit print(const ImportedArmies& imported)
{
    if (imported.armies.empty()) {
        Invocation::warn(Tr::tr("Nothing is imported. The options --rules, --default-type, --type, --column and "
                                "--men-per-figure say what a list leaves open."));
    }
    // The causes come last, where they are seen.
    for (const bool blocking : {false, true}) {
        for (const Remark& remark : imported.remarks) {
            if (remark.blocks == blocking)
                Invocation::warn(remark.message());
        }
    }
    if (imported.armies.empty())
        return Exit::Failed;
    QJsonArray sides;
    QStringList names;
    for (const Army& army : imported.armies) {
        sides.append(toJson(army));
        names.append(display(army.name));
    }
    if (sides.size() > 2)
        Invocation::warn(fill(Tr::tr("A battle has two sides, and this list has more: %1."), names.join(", ")));
    Invocation::print(QString::fromUtf8(indentedJson({{"sides", sides}})).trimmed());
    return Exit::Done;
}

Exit runImportArmy(Invocation& call)
{
    if (const int ratio = call.value("men-per-figure").toInt();
        call.has("men-per-figure") && (ratio < 1 || ratio > mostMenPerFigure))
        return Invocation::misuse(explain({Reason::OutOfRange, {}, 1, mostMenPerFigure, "--men-per-figure"}).message());

    auto sheet =
        readSheetsFile(call.argument()).and_then([&](const auto& sheets) { return chosenSheet(call, sheets); });
    if (const Result<> mapped = sheet ? mapColumns(call, *sheet) : failure(sheet.error()); !mapped)
        return Invocation::fail(mapped.error());
    const Result<RuleSet> rules =
        call.has("rules") ? findRuleSet(call.value("rules"), call.houseRules()) : likeliestRules(call, *sheet);
    const auto choices = rules.and_then([&](const RuleSet& found) { return choicesOf(call, found); });
    return choices ? print(importArmies(*sheet, *rules, *choices)) : Invocation::fail(choices.error());
}

} // namespace

Command importArmyCommand()
{
    return {"import-army",
            "FILE",
            Tr::tr("Reads a CSV file, a workbook or an outline, and prints the sides for a scenario."),
            {{"rules", Tr::tr("The rule set whose unit types to use, in place of the one that fits best."), "NAME"},
             {"default-type", Tr::tr("The type of units whose own is blank or unknown."), "TYPE"},
             {"men-per-figure", Tr::tr("How many men a figure stands for."), "N"},
             {"type", Tr::tr("What an unknown type means, such as Hussars=light-cavalry."), "TEXT=TYPE"},
             {"column", Tr::tr("What a column holds, such as Size=stands or C=unit."), "HEADER=WHAT"},
             {"sheet", Tr::tr("The sheet of the workbook to read."), "NAME"}},
            runImportArmy};
}

} // namespace battlesheet
