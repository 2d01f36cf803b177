#include "cli/Command.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/ArmyImport.h"
#include "import/Vocabulary.h"
#include "library/TaughtWords.h"
#include "text/Tr.h"

#include <QFileInfo>

namespace battlesheet {
namespace {

/// Those that are named, or else all that hold units.
Result<std::vector<ArmySheet*>> chosenSheets(const Invocation& call, std::vector<ArmySheet>& sheets)
{
    const auto namesOf = [](const std::vector<ArmySheet*>& some) {
        QStringList names;
        for (const ArmySheet* sheet : some)
            names.append(sheet->table.name);
        return names.join(", ");
    };
    std::vector<ArmySheet*> all;
    for (ArmySheet& sheet : sheets)
        all.push_back(&sheet);

    std::vector<ArmySheet*> chosen;
    for (const QString& name : call.values("sheet")) {
        const auto found =
            std::ranges::find(all, nameKey(name), [](const ArmySheet* it) { return nameKey(it->table.name); });
        if (found == all.end())
            return failure(fill(Tr::tr("Choose the sheet that holds the units: %1."), namesOf(all)), "--sheet");
        if (std::ranges::count(chosen, *found) == 0)
            chosen.push_back(*found);
    }
    if (!chosen.empty())
        return chosen;
    for (const std::size_t place : sheetsWithUnits(sheets))
        chosen.push_back(all[place]);
    if (chosen.empty())
        chosen.push_back(all.front());
    if (all.size() > 1)
        Invocation::warn(fill(Tr::tr("Of the sheets %1, these are read: %2. --sheet chooses others."), namesOf(all),
                              namesOf(chosen)));
    return chosen;
}

/// "Hussars=light-cavalry" as its two sides.
std::pair<QString, QString> sidesOf(const QString& mapping)
{
    return {mapping.section(u'=', 0, -2).trimmed(), mapping.section(u'=', -1).trimmed()};
}

Result<> mapColumns(const Invocation& call, const std::vector<ArmySheet*>& sheets)
{
    for (const QString& mapping : call.values("column")) {
        const auto [title, word] = sidesOf(mapping);
        const auto column = fromJson<Column>(word);
        if (!column)
            return failure(column.error().within("--column"));
        bool isFound = false;
        for (ArmySheet* sheet : sheets) {
            if (const auto place = findColumn(*sheet, title)) {
                sheet->layout.columns[*place] = *column;
                isFound = true;
            }
        }
        if (!isFound)
            return failure(fill(Tr::tr("There is no column “%1”."), title), "--column");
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
RuleSet likeliestRules(const Invocation& call, const std::vector<const ArmySheet*>& sheets)
{
    std::vector<RuleSet> candidates = shippedRuleSets();
    std::erase_if(candidates, [&](const RuleSet& rules) { return !choicesOf(call, rules); });
    return rulesFittingSheets(sheets, candidates.empty() ? shippedRuleSets() : candidates);
}

Exit print(const ImportedArmies& imported, bool isList)
{
    if (imported.armies.empty() && isList) {
        Invocation::warn(Tr::tr("Nothing is imported. The options --rules, --default-type, --type and "
                                "--men-per-figure say what a list leaves open."));
    } else if (imported.armies.empty()) {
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

    auto sheets = readSheetsFile(
        call.argument(), {call.value("encoding"), call.has("column") ? std::optional(TextForm::Table) : std::nullopt});
    const auto chosen = sheets ? chosenSheets(call, *sheets) : failure(sheets.error());
    if (const Result<> mapped = chosen ? mapColumns(call, *chosen) : failure(chosen.error()); !mapped)
        return Invocation::fail(mapped.error());
    const std::vector<const ArmySheet*> read(chosen->begin(), chosen->end());
    const Result<RuleSet> rules =
        call.has("rules") ? findRuleSet(call.value("rules"), call.houseRules()) : likeliestRules(call, read);
    auto choices = rules.and_then([&](const RuleSet& found) { return choicesOf(call, found); });
    if (!choices)
        return Invocation::fail(choices.error());
    // Merging leaves what --type has said as it is.
    if (call.libraryExists().value_or(false) && call.library())
        choices->types.merge(taughtTypes(**call.library(), rules->id));
    return print(importSheets(read, *rules, *choices), std::ranges::all_of(read, &ArmySheet::isList));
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
             {"sheet", Tr::tr("A sheet of the workbook to read. May be repeated."), "NAME"},
             {"encoding", Tr::tr("The encoding of a text that is not UTF-8, such as windows-1250."), "NAME"}},
            runImportArmy};
}

} // namespace battlesheet
