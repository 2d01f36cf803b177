#include "models/rules/PastedTypes.h"

#include "formats/RuleSetJson.h"
#include "import/Table.h"
#include "import/tables/ProfileColumns.h"
#include "library/Collection.h"
#include "text/CommandWords.h"
#include "text/ProfileFields.h"

namespace battlesheet {
namespace {

bool isAnyOf(const QString& typed, const QStringList& words)
{
    return std::ranges::any_of(words, [&](const QString& it) { return folded(it) == folded(typed); });
}

bool isArmHeading(const QString& heading)
{
    return isAnyOf(heading, {"arm", local.tr("Arm")});
}

template <class Item>
std::string freeIdAmong(const std::vector<Item>& items, const QString& name)
{
    return freeName(idFor(name), u'-', [&](const std::string& id) { return findById(items, id) != nullptr; });
}

ProfileField fieldHeaded(RuleSet& rules, const QString& heading)
{
    if (const auto known = profileFieldFor(heading, rules))
        return *known;
    for (const ProfileField& field : equipmentFields()) {
        if (isAnyOf(heading, {field.title(), headerOf(field)}) ||
            (field.kind == ProfileField::Kind::Cost && isAnyOf(heading, {"points", "pts"})))
            return field;
    }
    const Stat& stat = rules.stats.emplace_back(Stat{freeIdAmong(rules.stats, heading), heading.toStdString()});
    return {ProfileField::Kind::Stat, stat.id, {}, stat.name};
}

UnitType& typeNamed(RuleSet& rules, const QString& name)
{
    const auto known = std::ranges::find_if(
        rules.types, [&](const UnitType& it) { return isAnyOf(name, {display(it.name), local.shippedName(it.name)}); });
    return known != rules.types.end()
               ? *known
               : rules.types.emplace_back(UnitType{freeIdAmong(rules.types, name), name.toStdString()});
}

/// A trait that the rules lack is added to them.
Result<> setPasted(UnitType& type, RuleSet& rules, const ProfileField& field, const QString& cell)
{
    return field.set(type.profile, rules, cell).map([&] {
        for (std::string& trait : type.profile.traits) {
            if (findById(rules.traits, trait))
                continue;
            rules.traits.push_back({{freeIdAmong(rules.traits, display(trait)), trait}});
            trait = rules.traits.back().id;
        }
    });
}

Result<> setArm(UnitType& type, const QString& cell)
{
    const QStringList names{local.tr("Infantry"), local.tr("Cavalry"), local.tr("Artillery")};
    const auto found =
        matchWord(names + QStringList{"infantry", "cavalry", "artillery", "foot", "horse", "guns"}, cell);
    if (!found && !cell.isEmpty())
        return failure(local.say("“%1” is none of these: %2.", cell.left(limits::nameLength), names.join(", ")));
    type.arm = cell.isEmpty() ? type.arm : static_cast<Arm>(*found % names.size());
    return {};
}

} // namespace

Result<RuleSet> withPastedTypes(RuleSet rules, const QString& cells)
{
    auto table = readCsv(cells, u'\t');
    if (!table)
        return failure(table.error());
    std::erase_if(table->rows, [](const TableRow& it) { return it.cell(0).isEmpty() && it.cells.size() < 2; });
    if (table->rows.size() < 2)
        return failure(local.tr("Copy a row of headings and a row for each type, with the names in the first column."));
    if (std::ssize(table->rows) > limits::listLength + 1)
        return failure(local.say("This list is over the limit of %1 items.", limits::listLength));
    const QStringList headings = table->rows.front().cells;
    std::vector<std::optional<ProfileField>> columns(1);
    for (const QString& heading : headings.mid(1))
        columns.push_back(heading.isEmpty() || isArmHeading(heading) ? std::nullopt
                                                                     : std::optional(fieldHeaded(rules, heading)));
    for (const TableRow& row : table->rows | std::views::drop(1)) {
        const QString place = local.say("Row %1", row.number);
        if (row.cell(0).isEmpty())
            return failure(local.say("%1: %2", local.tr("Name"), local.tr("It is missing.")), place);
        UnitType& type = typeNamed(rules, row.cell(0));
        for (qsizetype column = 1; column < std::min(headings.size(), row.cells.size()); ++column) {
            const Result<> done = columns[column] ? setPasted(type, rules, *columns[column], row.cell(column))
                                  : isArmHeading(headings[column]) ? setArm(type, row.cell(column))
                                                                   : Result<>();
            if (!done)
                return failure(done.error().cause, place + ", " + headings[column]);
        }
    }
    return readRuleSet(writeRuleSet(rules));
}

} // namespace battlesheet
