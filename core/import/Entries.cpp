#include "import/Entries.h"

#include "import/Hierarchy.h"
#include "import/LineReader.h"
#include "import/RowEntries.h"
#include "import/UnitReader.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

void correctStrength(const QString& typed, UnitFields& unit)
{
    // A number alone counts what the line counted.
    Column measure = Column::Stands;
    for (const Column each : {Column::Men, Column::Figures, Column::Stands})
        measure = unit.counts.erase(each) > 0 ? each : measure;
    unit.copies = 1;
    if (!typed.isEmpty())
        readStrengthCell({typed, Tr::tr("Strength")}, measure, unit);
}

void correct(const LineCorrection& correction, const RuleSet& rules, ListEntry& entry)
{
    if (correction.name)
        entry.unit.name = entry.heading.name = entry.sideName = correction.name->simplified();
    if (const UnitType* type = correction.type ? findById(rules.types, *correction.type) : nullptr) {
        UnitDescription& description = entry.unit.description;
        if (!description.type && !description.written.isEmpty())
            description.notes.prepend(description.written);
        description.type = type;
        description.basis = UnitDescription::Basis::Known;
    }
    if (correction.strength) {
        correctStrength(correction.strength->simplified(), entry.unit);
        entry.unitRemarks.clear();
    }
    const bool isRefused = std::ranges::any_of(entry.remarks, &Remark::blocks);
    if (!correction.role || entry.headsColumn || (isRefused && entry.is(LineRole::Nothing)))
        return;
    if (entry.is(LineRole::Nothing))
        entry.remarks.clear();
    entry.role = correction.role;
    entry.isChosen = true;
    entry.mustBeUnit = true;
    if (entry.is(LineRole::Nothing))
        entry.remarks = {skipped(entry.row, entry.text)};
}

void addDetail(ListEntry& detail, Glossary& glossary, std::vector<ListEntry>& entries)
{
    if (!detail.parent || entries[*detail.parent].is(LineRole::Nothing)) {
        detail.skip();
        return;
    }
    ListEntry& owner = entries[*detail.parent];
    if (owner.heads()) {
        owner.heading.commander = detail.heading.commander.isEmpty() ? detail.text : detail.heading.commander;
        owner.hasCommanderLine = true;
        return;
    }
    // "20x Spearman" may count a builder's figures or their arms, so the player must say.
    if (owner.unit.isPriced() && Phrase(detail.text).numberAt(0).value_or(WrittenNumber()).digits.toInt() > 1)
        owner.mustBeUnit = true;
    const UnitDescription more = glossary.describeQuality(detail.text);
    UnitDescription& description = owner.unit.description;
    if (more.notes.isEmpty())
        std::ranges::copy(more.traits, std::back_inserter(description.traits));
    else
        description.notes.append(detail.text);
}

} // namespace

Result<std::vector<ListEntry>> entriesOf(const ArmySheet& sheet, RowReader& reader, Glossary& glossary)
{
    std::vector<ListEntry> entries = readLineEntries(sheet.table.rows, glossary);
    // Where a column names the sides, the lines around the table are only titles.
    const bool namesSides = sheet.layout.has(Column::Side) || sheet.layout.has(Column::Army);
    for (ListEntry& entry : entries) {
        if (namesSides && !entry.role && !entry.unit.hasStrength())
            entry.skip();
    }
    const auto lines = std::ssize(entries);
    std::ranges::move(readRowEntries(sheet, reader), std::back_inserter(entries));
    std::ranges::inplace_merge(entries, entries.begin() + lines, {}, &ListEntry::row);

    for (ListEntry& entry : entries)
        correct(sheet.correctionOf(entry.row), glossary.rules(), entry);
    findSubtotals(entries);
    settleRoles(entries, glossary.rules());
    return nest(entries).map([&] {
        for (ListEntry& entry : entries) {
            if (entry.is(LineRole::Detail))
                addDetail(entry, glossary, entries);
        }
        return std::move(entries);
    });
}

} // namespace battlesheet
