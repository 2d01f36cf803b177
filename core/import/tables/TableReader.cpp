#include "import/tables/TableReader.h"

#include "import/Counts.h"
#include "import/HeadingReader.h"
#include "import/Nesting.h"
#include "import/tables/FormationColumns.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

bool isCorrected(Column column, const LineCorrection& correction)
{
    return ((column == Column::Unit || column == Column::Regiment) && correction.name) ||
           (column == Column::Type && correction.type) || (isStrength(column) && correction.strength);
}

/// "Spears x2" or "2 units of spears". The 10 of "10 x Spears" with 10 figures only says that again.
void takeCopies(UnitFields& unit)
{
    Phrase phrase(unit.name);
    const LineCounts counts = takeCounts(phrase);
    const auto rest = counts.copies > 1 ? phrase.pieces() : std::vector<PhrasePiece>();
    const auto figures = unit.counts.find(Column::Figures);
    if (unit.copies > 1 || rest.size() != 1 || !counts.strength.empty() || !counts.notes.isEmpty() ||
        !counts.points.isEmpty() || (figures != unit.counts.end() && figures->second.text.toInt() == counts.copies))
        return;
    unit.name = rest.front().text;
    unit.copies = counts.copies;
}

class TableReader {
public:
    TableReader(const ArmySheet& sheet, RowReader& reader, ListTree& tree)
        : m_sheet(sheet), m_reader(reader), m_tree(tree), m_columns(sheet, reader)
    {
    }

    Result<> run(const TablePlaces& tables)
    {
        const std::vector<TableRow>& rows = m_sheet.table.rows;
        const std::vector<RowKind> kinds = sortRows(m_sheet, m_reader);
        for (std::size_t at = 0; at < rows.size() && m_nested; ++at) {
            const TableRow& row = rows[at];
            if (const auto table = tables.find(row.number); table != tables.end()) {
                endRun();
                m_above = table->second;
            }
            // The headers of a Markdown text's tables have been read, and need no remark.
            if (row.line || at == m_sheet.layout.header || (row.startsTable && row.part == TablePart::LaterHeader))
                continue;
            ListNode& node = m_tree.emplace_back(ListNode{.row = row.number, .text = row.joined(", ")});
            m_isAfterGap = at > 0 && row.number > rows[at - 1].number + 1;
            readRow(row, kinds[at], node);
        }
        endRun();
        return m_nested;
    }

private:
    /// Gives the tree the headings that the columns name, unless the row before had the same. Returns the lowest.
    ListNode* placeUnder(const std::vector<HeadingFields>& headings)
    {
        if (!std::ranges::equal(headings, m_headings, {}, &HeadingFields::key,
                                [](auto* it) { return it->heading.key; }))
            endRun();
        for (std::size_t level = 0; level < headings.size(); ++level) {
            if (level == m_headings.size())
                m_headings.push_back(&m_tree.emplace_back(
                    ListNode{.role = level == 0 && m_columns.hasSide() ? LineRole::Side : LineRole::Heading,
                             .parent = lowestHeading()}));
            // A commander may be named only on a later row.
            m_headings[level]->heading = headings[level];
        }
        return lowestHeading();
    }

    ListNode* lowestHeading() const { return m_headings.empty() ? m_above : m_headings.back(); }

    /// Rows under the same headings of the columns may have more headings among them.
    void endRun()
    {
        settleCountedFormations(m_run, m_columns.lowest() < Column::Brigade);
        for (const OutlineLine& line : m_run)
            line.node.role = line.node.role.value_or(LineRole::Unit);
        m_nested = m_nested.and_then([&] { return nest(m_run, lowestHeading()); });
        m_run.clear();
        m_headings.clear();
        m_runHasHeading = false;
    }

    void readRow(const TableRow& row, RowKind kind, ListNode& node)
    {
        const LineCorrection& correction = m_sheet.correctionOf(row.number);
        const auto chosen = correction.role;
        node.unit.name = node.heading.name = correction.name.value_or(nameIn(row.joined("\n").section(u'\n', 0, 0)));
        if (chosen ? chosen == LineRole::Side : kind == RowKind::ArmyName) {
            m_columns.startSide(node.heading.name);
            m_regiment.clear();
            node.role = LineRole::Side;
            node.remark(local.say("“%1” is read as the name of an army.", shortened(node.heading.name)));
        } else if (chosen ? chosen == LineRole::Nothing : kind == RowKind::Other || isStruckOut(row)) {
            node.skip();
            if (isStruckOut(row))
                node.remarks.back().text = wordsForTrouble(CellTrouble::Struck, shortened(node.text));
        } else {
            const auto changed = m_columns.follow(row);
            node.unit = m_reader.fields(row, node.unitRemarks);
            node.unit.name = unitName(row, changed.has_value());
            node.unit.isBattery |= mentions(node.unit.name, "battery");
            node.unit.description.notes += m_columns.unitsCommanders(row);
            remarkOnCells(row, node);
            if (!node.unit.name.isEmpty() || (chosen ? chosen != LineRole::Heading : isTyped(row)))
                readNamed(row, node);
            else if (changed)
                readNameless(row, *changed, node);
            else
                node.skip();
        }
    }

    bool isTyped(const TableRow& row) const { return !m_reader.text(row, Column::Type).isEmpty(); }

    bool isStruckOut(const TableRow& row) const
    {
        return std::ranges::any_of(row.troubles, [this](const auto& it) {
            const Column column = m_sheet.layout.columns[it.first];
            return it.second == CellTrouble::Struck && (column == Column::Unit || column == Column::Regiment);
        });
    }

    QString unitName(const TableRow& row, bool isInNewTroop)
    {
        // Only a bare "2nd" or "II Bataillon" needs the regiment from the row above.
        static const QRegularExpression ordinal(R"(\A([0-9]|[IVX]+\b))");
        const QString regiment = nameIn(m_reader.text(row, Column::Regiment));
        const QString unit = nameIn(m_reader.text(row, Column::Unit));
        if (!regiment.isEmpty() || !unit.contains(ordinal) || isInNewTroop)
            m_regiment = regiment;
        return unit.isEmpty() ? m_regiment : unit.contains(m_regiment) ? unit : m_regiment + ", " + unit;
    }

    /// A row with no unit may still name a formation, in its column.
    void readNameless(const TableRow& row, std::size_t level, ListNode& node)
    {
        node.heading = m_columns.takeAsHeading(row, level, m_sheet.correctionOf(row.number).name);
        node.heading.unused = m_reader.strengthText(row);
        const std::vector<HeadingFields> place = m_columns.place();
        node.role = std::ssize(place) > int{m_columns.hasSide()} ? LineRole::Heading : LineRole::Side;
        node.parent = node.is(LineRole::Side) ? nullptr : placeUnder({place.begin(), place.end() - 1});
        node.remark(local.tr("It has no unit, and is read as a heading for the rows beneath."));
    }

    void readNamed(const TableRow& row, ListNode& node)
    {
        node.parent = placeUnder(m_columns.place());
        takeCopies(node.unit);
        const bool mayHead =
            !isTyped(row) || node.unit.counts.contains(Column::Men) || m_sheet.correctionOf(row.number).role;
        HeadingFields& heading = node.heading = mayHead ? readHeading(node.unit.name) : HeadingFields();
        if (const QString commander = m_reader.text(row, Column::Commander); !isBlank(commander)) {
            heading.commander = commander.simplified();
            heading.nameAsSide.clear();
        }
        heading.arrives = node.unit.arrives ? node.unit.arrives : heading.arrives;
        heading.unused = dotted({heading.unused, m_reader.strengthText(row)});
        node.unit.ifUnnumbered = isTyped(row) ? Unnumbered::Refused : Unnumbered::LeftOut;
        node.correct(m_sheet.correctionOf(row.number), m_reader.rules());
        if (!node.role && !isTyped(row))
            settleUntyped(row, node);

        m_run.push_back({node});
        const auto facts = m_reader.facts(row);
        node.facts = facts.value_or(TroopFacts());
        if (!facts)
            node.refuse(facts.error().message());

        if (const QString colour = m_reader.text(row, Column::Colour);
            colour != node.facts->colour && !std::exchange(m_hasOddColour, true))
            node.remark(local.say("A colour such as “%1” is not used. Write it as #rrggbb.", shortened(colour)));
        if (m_columns.startsSection() && m_hasUnits && !m_columns.hasSide() && !std::exchange(m_hasSections, true))
            node.remarks.push_back(
                {0, local.tr("The table is read as one army. For several, add a column headed Side.")});
        m_hasUnits |= !node.heads();
    }

    /// A row with a name and no type may be a heading, or the total of its own formation.
    void settleUntyped(const TableRow& row, ListNode& node)
    {
        const ColumnLayout& layout = m_sheet.layout;
        const Echelon echelon = node.heading.echelon;

        const bool isFormation = echelon >= Echelon::Brigade || echelon == Echelon::Group;
        if (isFormation && !m_headings.empty() && node.parent->heading.name == node.unit.name &&
            (!m_run.empty() || node.unit.counts.contains(Column::Men))) {
            node.skip();
            return;
        }
        if (node.unit.hasStrength())
            return;
        // A dash for its strength, or a number such as a cost, shows that it was meant for a unit.
        const bool hasMore =
            std::ranges::any_of(row.cells, [](const QString& it) { return isDash(it) || it.toInt() > 0; }) &&
            !node.unit.arrives;
        const bool isAlone = row.filledCells() == 1 && layout.columns.size() > 1;
        const Column lowest = m_columns.lowest();
        const bool mayHead = !node.unit.isBattery &&
                             (lowest == Column::Unused || (lowest < Column::Brigade && echelon >= Echelon::Brigade));
        // With no types to tell them apart, a row is like those above it, which have done without a heading.
        const bool standsOut = layout.hasStrength() && !hasMore &&
                               (m_run.empty() || m_runHasHeading || m_isAfterGap || layout.has(Column::Type));
        if (mayHead && (standsOut || (isFormation && (isAlone || layout.hasStrength()))))
            node.role = LineRole::Heading;
        m_runHasHeading |= node.heads();
    }

    void remarkOnCells(const TableRow& row, ListNode& node) const
    {
        const ColumnLayout& layout = m_sheet.layout;
        if (row.hidden)
            node.remark(local.tr("The row is hidden in the workbook. It is read like the others."));
        for (qsizetype at = 0; at < row.cells.size() && layout.header; ++at) {
            if (m_sheet.headerOf(at).isEmpty() && layout.columns[at] == Column::Unused && !row.cells[at].isEmpty())
                node.remark(local.say("“%1” has no header above it, and is not used.", shortened(row.cells[at])));
        }
        for (const auto& [at, trouble] : row.troubles) {
            const Column column = layout.columns[at];
            const bool isFreeText = column == Column::Notes || column == Column::Arrives;
            if (!m_reader.isUsed(at) || isCorrected(column, m_sheet.correctionOf(row.number)) ||
                (isFreeText && trouble == CellTrouble::Date) ||
                (trouble == CellTrouble::Struck && (isStruckOut(row) || isFreeText)))
                continue;
            const bool blocks = trouble == CellTrouble::Date ? isStrength(column) : !isFreeText;
            const Error placed{wordsForTrouble(trouble, shortened(row.cell(at))), m_reader.titleOf(at)};
            node.remarks.push_back({row.number, placed.message(), blocks});
        }
    }

    static QString wordsForTrouble(CellTrouble trouble, const QString& cell)
    {
        switch (trouble) {
        case CellTrouble::Error: return local.say("The cell holds the spreadsheet's error %1.", cell);
        case CellTrouble::UnsavedFormula:
            return local.say("The formula “%1” was saved without its value. Open the workbook in a spreadsheet "
                             "program and save it again.",
                             cell);
        case CellTrouble::Struck: return local.say("“%1” is struck out.", cell);
        case CellTrouble::Date: break;
        }
        return local.say("The spreadsheet has made a date or a time of this cell: “%1”. If you typed something "
                         "like 1/5, type it again as text.",
                         cell);
    }

    const ArmySheet& m_sheet;
    RowReader& m_reader;
    ListTree& m_tree;

    FormationColumns m_columns;
    /// The heading in the text above this table.
    ListNode* m_above = nullptr;
    /// The nodes of the columns' headings, and the rows that have come under them so far.
    std::vector<ListNode*> m_headings;
    Outline m_run;
    bool m_runHasHeading = false;
    bool m_isAfterGap = false;
    Result<> m_nested;
    QString m_regiment;
    bool m_hasUnits = false;
    bool m_hasSections = false;
    bool m_hasOddColour = false;
};

} // namespace

Result<> readTable(const ArmySheet& sheet, RowReader& reader, const TablePlaces& tables, ListTree& tree)
{
    return TableReader(sheet, reader, tree).run(tables);
}

} // namespace battlesheet
