#include "cli/Command.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/ArmyImport.h"
#include "import/Vocabulary.h"
#include "import/tables/ProfileColumns.h"
#include "library/Overwriting.h"
#include "library/TaughtWords.h"
#include "text/Language.h"

#include <QDir>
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
            return failure(local.say("Choose the sheet that holds the units: %1.", namesOf(all)), "--sheet");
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
        Invocation::warn(
            local.say("Of the sheets %1, these are read: %2. --sheet chooses others.", namesOf(all), namesOf(chosen)));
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
        // Any other word may name a stat or a track, which is checked once the rules are known.
        const Column column = columnKeys().key(word, Column::Profile);
        bool isFound = false;
        for (ArmySheet* sheet : sheets) {
            if (const auto place = findColumn(*sheet, title)) {
                sheet->layout.choose(static_cast<qsizetype>(*place), column,
                                     columnKeys()[column] == word ? QString() : word);
                isFound = true;
            }
        }
        if (!isFound)
            return failure(local.say("There is no column “%1”.", title), "--column");
    }
    return {};
}

Result<ImportChoices> choicesOf(const Invocation& call, const RuleSet& rules)
{
    ImportChoices choices{.armyName = QFileInfo(call.argument()).completeBaseName()};
    if (call.has("men-per-figure"))
        choices.menPerFigure = call.value("men-per-figure").toInt();
    if (call.has("numbers")) {
        const auto numbers = fromJson<BareMeasure>(call.value("numbers") == "points" ? "cost" : call.value("numbers"));
        if (!numbers)
            return failure(numbers.error().within("--numbers"));
        choices.numbers = *numbers;
    }
    for (const QString& mapping : call.values("column")) {
        const QString word = sidesOf(mapping).second;
        if (const QStringList keys = columnKeys().values(); !keys.contains(word) && !profileFieldFor(word, rules))
            return failure(
                local.say("“%1” is no stat or track of these rules, and none of: %2.", word, keys.join(", ")),
                "--column");
    }
    const auto typeId = [&](const QString& text, const QString& option) -> Result<std::string> {
        if (const UnitType* type = typeMeant(rules, text))
            return type->id;
        return failure(explain(local, {Reason::UnknownType, text.toStdString()}).cause, option);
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

/// A builder's file brings the rules of its game. It joins those that an earlier file of that game has left, in the
/// file that is to be written or in the library.
Result<RuleSet> rulesFor(Invocation& call, const std::vector<const ArmySheet*>& sheets)
{
    const BuilderFile* built = sheets.front()->built.get();
    const bool makesRules = call.has("rules-out");
    if (makesRules && !built)
        return failure(local.tr("Only an army builder’s own file can be made into a rule set."), "--rules-out");
    if (call.has("rules")) {
        return findRuleSet(call.value("rules"), call.houseRules()).map([&](const RuleSet& named) {
            return makesRules ? rulesForGameOf(*built, &named) : named;
        });
    }
    if (!built || (!makesRules && (call.has("default-type") || call.has("type"))))
        return likeliestRules(call, sheets);
    std::vector<RuleSet> earlier = call.houseRules();
    if (const auto written = readRuleSetFile(call.value("rules-out")); makesRules && written)
        earlier.insert(earlier.begin(), *written);
    if (!makesRules)
        Invocation::warn(local.tr("These units are for a rule set made from the file. --rules-out writes it."));
    return rulesForGameOf(*built, findById(earlier, idOfGame(*built)));
}

Exit print(const ImportedArmies& imported, bool isList, bool asksOfNumbers)
{
    if (asksOfNumbers) {
        Invocation::warn(local.tr("Nothing is imported."));
    } else if (imported.armies.empty() && isList) {
        Invocation::warn(local.tr("Nothing is imported. The options --rules, --default-type, --type and "
                                  "--men-per-figure say what a list leaves open."));
    } else if (imported.armies.empty()) {
        Invocation::warn(local.tr("Nothing is imported. The options --rules, --default-type, --type, --column and "
                                  "--men-per-figure say what a list leaves open."));
    }
    // The causes come last, where they are seen.
    for (const bool blocking : {false, true}) {
        for (const Remark& remark : imported.remarks) {
            if (remark.blocks == blocking && (blocking || !asksOfNumbers))
                Invocation::warn(remark.message());
        }
    }
    if (asksOfNumbers)
        Invocation::warn(local.say("Say which with %1.", QString("--numbers figures|men|stands|cost")));
    if (imported.armies.empty())
        return Exit::Failed;
    QJsonArray sides;
    QStringList names;
    for (const Army& army : imported.armies) {
        sides.append(toJson(army));
        names.append(display(army.name));
    }
    if (sides.size() > 2)
        Invocation::warn(local.say("A battle has two sides, and this list has more: %1.", names.join(", ")));
    Invocation::print(QString::fromUtf8(indentedJson({{"sides", sides}})).trimmed());
    return Exit::Done;
}

Exit runImportArmy(Invocation& call)
{
    if (const int ratio = call.value("men-per-figure").toInt();
        call.has("men-per-figure") && (ratio < 1 || ratio > mostMenPerFigure))
        return Invocation::misuse(
            explain(local, {Reason::OutOfRange, {}, 1, mostMenPerFigure, "--men-per-figure"}).message());

    auto sheets = readFile(call.argument()).and_then([&](const QByteArray& bytes) {
        const auto form = call.has("column") ? std::optional(TextForm::Table) : std::nullopt;
        return readSheets(bytes, {call.value("encoding"), form}).map_error([&](Error error) {
            if (!call.has("encoding") && needsEncoding(bytes))
                error.cause +=
                    u' ' + local.say("Or name the one that it has, as in %1.", QString("--encoding windows-1252"));
            return error.within(QDir::toNativeSeparators(call.argument()));
        });
    });
    const auto chosen = sheets ? chosenSheets(call, *sheets) : failure(sheets.error());
    if (const Result<> mapped = chosen ? mapColumns(call, *chosen) : failure(chosen.error()); !mapped)
        return Invocation::fail(mapped.error());
    const std::vector<const ArmySheet*> read(chosen->begin(), chosen->end());
    const Result<RuleSet> rules = rulesFor(call, read);
    auto choices = rules.and_then([&](const RuleSet& found) { return choicesOf(call, found); });
    if (!choices)
        return Invocation::fail(choices.error());
    // Merging leaves what --type has said as it is.
    if (call.libraryExists().value_or(false) && call.library())
        choices->types.merge(taughtTypes(**call.library(), rules->id));
    const ImportedArmies imported = importSheets(read, *rules, *choices);
    if (call.has("rules-out") && !imported.armies.empty()) {
        if (const auto written = writeExport(call.value("rules-out"), indentedJson(writeRuleSet(*rules))); !written)
            return Invocation::fail(written.error());
    }
    return print(imported, std::ranges::all_of(read, &ArmySheet::isList), imported.openNumber && !choices->numbers);
}

} // namespace

Command importArmyCommand()
{
    return {
        "import-army",
        "FILE",
        local.tr("Reads a list, a table or an army builder’s file, and prints the sides for a scenario."),
        {{"rules", local.tr("The rule set whose unit types to use, in place of the one that fits best."), "NAME"},
         {"rules-out",
          local.tr("Writes a rule set made from an army builder’s file, or adds to the one that is there."), "FILE"},
         {"numbers", local.say("What a list’s bare numbers are: %1.", QString("figures, men, stands, cost")), "WHAT"},
         {"default-type", local.tr("The type of units whose own is blank or unknown."), "TYPE"},
         {"men-per-figure", local.tr("How many men a figure stands for."), "N"},
         {"type", local.tr("What an unknown type means, such as Hussars=light-cavalry."), "TEXT=TYPE"},
         {"column", local.tr("What a column holds, such as Size=stands or C=unit."), "HEADER=WHAT"},
         {"sheet", local.tr("A sheet of the workbook to read. May be repeated."), "NAME"},
         {"encoding", local.tr("The encoding of a text that is not UTF-8, such as windows-1250."), "NAME"}},
        runImportArmy};
}

} // namespace battlesheet
