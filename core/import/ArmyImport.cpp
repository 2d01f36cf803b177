#include "import/ArmyImport.h"

#include "import/ArmyBuilder.h"
#include "import/Entries.h"
#include "import/ForeignFiles.h"
#include "import/TypeChooser.h"
#include "import/UnitReader.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>
#include <utility>

namespace battlesheet {
namespace {

/// The last stage: makes units of the entries, and hands each to the builder with the headings above it.
class Importer {
public:
    Importer(const std::vector<const ArmySheet*>& sheets, const RuleSet& rules, const ImportChoices& choices)
        : m_sheets(sheets),
          m_rules(rules),
          m_choices(choices),
          m_glossary(rules, choices.types),
          m_types(m_glossary, choices)
    {
    }

    ImportedArmies run()
    {
        for (m_sheet = 0; m_sheet < m_sheets.size(); ++m_sheet) {
            if (const auto read = readSheet(); !read)
                return {.remarks = {{0, read.error().message(), true}}};
        }
        if (!isBlocked() && m_units == 0) {
            const bool areLists = std::ranges::all_of(m_sheets, &ArmySheet::isList);
            m_result.remarks.push_back(
                {0, Tr::tr("No units were found.") + (areLists ? u' ' + howToWriteALine() : QString()), true});
        }
        const auto isLiteral = [](const ArmySheet* sheet) { return sheet->layout.isLiteral(); };
        if (!isBlocked())
            m_result.armies = m_builder.finish(std::ranges::all_of(m_sheets, isLiteral));
        m_result.unknownTypes = m_types.unknownTypes();
        std::ranges::stable_sort(m_result.remarks, {}, [](const Remark& it) { return std::pair(it.sheet, it.row); });
        return std::move(m_result);
    }

private:
    const ArmySheet& sheet() const { return *m_sheets[m_sheet]; }
    bool isBlocked() const { return std::ranges::any_of(m_result.remarks, &Remark::blocks); }

    void tell(std::vector<Remark> remarks)
    {
        for (Remark& remark : remarks) {
            // A fault of a whole column is told once.
            if (remark.blocks && std::exchange(m_lastFault, remark.text) == remark.text)
                continue;
            remark.sheet = m_sheet;
            remark.sheetName = m_sheets.size() > 1 ? sheet().table.name : QString();
            m_result.remarks.push_back(std::move(remark));
        }
    }

    /// Fails only past a limit.
    Result<> readSheet()
    {
        RowReader reader(sheet(), m_rules, m_choices);
        const std::vector<Remark> ofLayout = sheet().isList() ? std::vector<Remark>() : reader.checkLayout();
        tell(sheet().remarks);
        tell(ofLayout);
        if (std::ranges::any_of(ofLayout, &Remark::blocks))
            return {};
        auto entries = entriesOf(sheet(), reader, m_glossary);
        if (!entries)
            return failure(entries.error());

        const QString name = (m_sheets.size() > 1 ? sheet().table.name : m_choices.armyName).left(limits::nameLength);
        m_side = {nameKey(name), name};
        for (ListEntry& entry : *entries) {
            LineReading reading{m_sheet, entry.row, entry.role.value(), entry.unit.name};
            if (const auto read = readEntry(entry, *entries, reading); !read)
                entry.remarks.push_back({entry.row, read.error().message(), true});
            tell(std::move(entry.remarks));
            m_result.lines.push_back(std::move(reading));
            if (m_units > limits::units || m_builder.parts() > limits::troops)
                return failure(explain({m_units > limits::units ? Reason::TooManyUnits : Reason::TooManyTroops}));
        }
        return {};
    }

    Result<> readEntry(ListEntry& entry, const std::vector<ListEntry>& entries, LineReading& reading)
    {
        if (entry.is(LineRole::Side) && !entry.headsColumn) {
            m_side = {nameKey(entry.sideName), entry.sideName,
                      entry.hasCommanderLine || entry.place ? entry.heading.commander : QString(),
                      entry.heading.arrives};
        }
        if (!entry.is(LineRole::Unit) && !entry.heads())
            return {};
        std::vector<HeadingFields> path = pathOf(entry, entries);
        reading.depth = entry.is(LineRole::Side) ? 0 : static_cast<int>(path.size()) - int{entry.headsColumn};
        if (entry.is(LineRole::Unit))
            return readUnit(entry, std::move(path), reading);

        const HeadingFields& heading = entry.is(LineRole::Side) && !entry.headsColumn ? m_side : entry.heading;
        reading.name = heading.name;
        reading.commander = heading.commander;
        reading.arrives = heading.arrives;
        if (!entry.unusedInHeading.isEmpty())
            entry.remark(
                fill(Tr::tr("It is read as a heading, so “%1” is not used."), shortened(entry.unusedInHeading)));
        return entry.isKept ? m_builder.add(path, entry.place.value(), {}) : Result<>();
    }

    /// The side, then the lines above a table, then the table's columns, then the headings among its rows.
    std::vector<HeadingFields> pathOf(const ListEntry& entry, const std::vector<ListEntry>& entries) const
    {
        std::vector<HeadingFields> lines;
        std::vector<HeadingFields> rows;
        for (auto above = entry.parent; above && !entries[*above].is(LineRole::Side); above = entries[*above].parent) {
            std::vector<HeadingFields>& list = entries[*above].place ? rows : lines;
            list.insert(list.begin(), entries[*above].heading)->key.prepend(QString::number(m_sheet) + u':');
        }
        std::vector<HeadingFields> path{m_side};
        if (const auto side = entry.place ? entry.place->side : std::nullopt; side && !side->name.isEmpty())
            path[0] = *side;
        else if (side)
            path[0].commander = side->commander;
        std::ranges::copy(lines, std::back_inserter(path));
        if (entry.place)
            std::ranges::copy(entry.place->formations, std::back_inserter(path));
        std::ranges::copy(rows, std::back_inserter(path));
        return path;
    }

    /// Returns whether it has a strength now, or needs none, or is to be refused for the lack of one.
    bool assumeStrength(ListEntry& entry)
    {
        UnitFields& unit = entry.unit;
        const UnitType* type = unit.description.type;
        if (unit.hasStrength() || !needsStrength(m_rules))
            return true;
        const UnitType* named = m_glossary.senseOf(unit.name.left(limits::nameLength)).type;
        unit.isBattery |= named && named->isBattery();
        if (type ? type->isBattery() : unit.isBattery) {
            unit.counts[Column::Stands] = {"1"};
            entry.remark(Tr::tr("The battery gives no stands, and is read as one."));
        } else if (unit.isPriced() && !entry.mustBeUnit) {
            unit.counts[Column::Figures] = {"1"};
            entry.remark(fill(Tr::tr("“%1” gives no number, and is read as one figure."), shortened(unit.name)));
        } else if (!entry.mustBeUnit) {
            entry.remark(
                fill(Tr::tr("“%1” gives no stands, figures or men, so it is left out."), shortened(entry.text)));
            return false;
        }
        return true;
    }

    Result<> readUnit(ListEntry& entry, std::vector<HeadingFields> path, LineReading& reading)
    {
        UnitFields& unit = entry.unit;
        const bool isKept = assumeStrength(entry);
        for (const auto& [measure, written] : unit.counts) {
            if (isStrength(measure))
                reading.strength[measure] = written.text;
        }
        reading.copies = unit.copies;
        reading.arrives = unit.arrives;
        reading.type = unit.description.type ? unit.description.type->id : std::string();
        m_units += isKept ? unit.copies : 0;
        if (!isKept || m_units > limits::units || std::ranges::any_of(entry.remarks, &Remark::blocks))
            return {};

        for (const QString& remark : entry.unitRemarks)
            entry.remark(remark);
        if (unit.copies > 1)
            entry.remark(Tr::tr("It is read as %n unit(s), each of this strength.", nullptr, unit.copies));
        if (unit.name.isEmpty() && !std::exchange(m_hasNameless, true))
            entry.remark(Tr::tr("A unit with no name goes by its type."));
        const auto [type, unknown] = m_types.choose(entry);
        reading.unknownType = unknown;
        if (!type)
            return {};
        reading.type = type->id;
        if (!entry.place)
            keepUnusedMen(*type, unit);
        const auto plan = planOf(unit, *type, m_rules, m_choices);
        if (!plan)
            return failure(plan.error());
        reading.unit = *plan;

        // Units straight beneath a side's heading make a troop of its name.
        if (path.size() == 1)
            path.push_back({.name = entry.parent ? m_side.name : QString()});
        return m_builder.add(path, entry.place.value_or(RowPlace()), std::vector(unit.copies, *plan));
    }

    /// A table says once that its column of men is not used. A line keeps its own.
    void keepUnusedMen(const UnitType& type, UnitFields& unit) const
    {
        const bool hasRatio = menPerFigure(type, m_rules, m_choices).has_value();
        const bool isUnused =
            unit.counts.contains(Column::Figures) || (unit.counts.contains(Column::Stands) && !hasRatio);
        if (isUnused && unit.counts.contains(Column::Men))
            unit.description.notes.append(nameOf(Column::Men) + ": " + unit.counts.at(Column::Men).text);
    }

    const std::vector<const ArmySheet*>& m_sheets;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    Glossary m_glossary;
    TypeChooser m_types;
    ArmyBuilder m_builder;
    ImportedArmies m_result;

    std::size_t m_sheet = 0;
    /// That of the last heading for a side, unless a column says otherwise.
    HeadingFields m_side;
    QString m_lastFault;
    int m_units = 0;
    bool m_hasNameless = false;
};

} // namespace

ImportedArmies importArmies(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
{
    return importSheets({&sheet}, rules, choices);
}

ImportedArmies importSheets(const std::vector<const ArmySheet*>& sheets, const RuleSet& rules,
                            const ImportChoices& choices)
{
    return Importer(sheets, rules, choices).run();
}

} // namespace battlesheet
