#include "import/RowEntries.h"

#include "import/Counts.h"
#include "import/FormationColumns.h"
#include "import/HeadingReader.h"
#include "import/RowSorter.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int indentOfRows = 1'000'000;

bool isCorrected(Column column, const LineCorrection& correction)
{
    return ((column == Column::Unit || column == Column::Regiment) && correction.name) ||
           (column == Column::Type && correction.type) || (isStrength(column) && correction.strength);
}

/// "Spears x2" or "2 units of spears". The 10 of "10 x Spears" with 10 figures only says that again.
void takeCopies(UnitFields& unit)
{
    Phrase phrase(unit.name);
    const LineCounts counts = takeCounts(phrase, BareNumbers::Nowhere, false);
    const std::vector<PhrasePiece> rest = phrase.pieces();
    const auto figures = unit.counts.find(Column::Figures);
    if (counts.copies == 1 || unit.copies > 1 || rest.size() != 1 || !counts.strength.empty() ||
        !counts.notes.isEmpty() || (figures != unit.counts.end() && figures->second.text.toInt() == counts.copies))
        return;
    unit.name = rest.front().text;
    unit.copies = counts.copies;
}

class RowEntryReader {
public:
    RowEntryReader(const ArmySheet& sheet, RowReader& reader)
        : m_sheet(sheet), m_reader(reader), m_sorter(sheet, reader), m_columns(sheet, reader)
    {
    }

    std::vector<ListEntry> run()
    {
        std::vector<ListEntry> entries;
        const std::vector<TableRow>& rows = m_sheet.table.rows;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const TableRow& row = rows[at];
            // The headers of a Markdown text's tables have been read, and need no remark.
            if (row.line || at == m_sheet.layout.header || (row.startsTable && row.part == TablePart::LaterHeader))
                continue;
            ListEntry& entry =
                entries.emplace_back(ListEntry{.row = row.number,
                                               .text = row.joined(", "),
                                               .indent = indentOfRows,
                                               .afterGap = at == 0 || row.number > rows[at - 1].number + 1});
            if (const auto read = readRow(row, m_sorter.kindOf(at), entry); !read) {
                entry.role = LineRole::Nothing;
                entry.remarks.push_back({row.number, read.error().message(), true});
            }
        }
        return entries;
    }

private:
    Result<> readRow(const TableRow& row, RowKind kind, ListEntry& entry)
    {
        const LineCorrection& correction = m_sheet.correctionOf(row.number);
        const auto chosen = correction.role;
        const QString firstCell = row.joined("\n").section(u'\n', 0, 0).left(limits::nameLength).simplified();
        if (chosen ? chosen == LineRole::Side : kind == RowKind::ArmyName) {
            startSide(correction.name.value_or(firstCell), entry);
            return {};
        }
        if (chosen ? chosen == LineRole::Nothing : kind == RowKind::Other) {
            entry.unit.name = entry.heading.name = firstCell;
            entry.skip();
            return {};
        }

        const auto changed = m_columns.follow(row);
        if (!changed)
            return failure(changed.error());
        if (*changed)
            m_regiment.clear();
        const auto name = unitName(row);
        if (!name)
            return failure(name.error());
        entry.unit = m_reader.fields(row, entry.unitRemarks);
        entry.unit.name = *name;
        entry.unit.isBattery |= wordsFor("battery").hasAny(wordsIn(*name));
        entry.unit.description.notes += m_columns.unitsCommanders(row);
        remarkOnCells(row, entry);

        const bool isTyped = !m_reader.text(row, Column::Type).isEmpty();
        if (name->isEmpty() && (chosen ? chosen == LineRole::Heading : !isTyped))
            readNameless(row, *changed, entry);
        else
            readNamed(row, isTyped, entry);
        return readPlace(row, entry);
    }

    void startSide(const QString& name, ListEntry& entry)
    {
        m_columns.startSide(name);
        m_regiment.clear();
        entry.role = LineRole::Side;
        entry.headsColumn = true;
        entry.unit.name = entry.sideName = entry.heading.name = name;
        entry.remark(fill(Tr::tr("“%1” is read as the name of an army."), name));
    }

    Result<QString> unitName(const TableRow& row)
    {
        const auto regiment = m_reader.name(row, Column::Regiment);
        const auto unit = m_reader.name(row, Column::Unit);
        if (!regiment || !unit)
            return regiment ? unit : regiment;
        // Only a bare "2nd" or "II Bataillon" needs the regiment from the row above.
        static const QRegularExpression ordinal(R"(\A([0-9]|[IVX]+\b))");
        if (!regiment->isEmpty() || !ordinal.match(*unit).hasMatch())
            m_regiment = *regiment;
        if (unit->isEmpty() || unit->contains(m_regiment))
            return unit->isEmpty() ? m_regiment : *unit;
        return m_regiment + ", " + *unit;
    }

    /// A row with no unit may still name a formation, in its column.
    void readNameless(const TableRow& row, std::optional<std::size_t> changed, ListEntry& entry)
    {
        // An export gives a row to a troop or a formation that has no units yet.
        const bool isEmptyPart = !m_reader.hasStrength(row) &&
                                 (!m_reader.text(row, Column::TroopNumber).isEmpty() ||
                                  (m_sheet.layout.isLiteral() && !m_reader.text(row, Column::Formation).isEmpty()));
        if (!changed && !isEmptyPart) {
            entry.skip();
            return;
        }
        entry.role = changed == 0U && m_columns.place().formations.empty() ? LineRole::Side : LineRole::Heading;
        entry.headsColumn = true;
        entry.isKept = isEmptyPart;
        entry.heading = isEmptyPart ? m_columns.place().formations.back()
                                    : m_columns.takeAsHeading(row, *changed, m_sheet.correctionOf(row.number).name);
        entry.sideName = entry.heading.name;
        entry.unusedInHeading = strengthText(row);
        if (!isEmptyPart)
            entry.remark(Tr::tr("It has no unit, and is read as a heading for the rows beneath."));
    }

    void readNamed(const TableRow& row, bool isTyped, ListEntry& entry)
    {
        const ColumnLayout& layout = m_sheet.layout;
        const bool isAlone = row.filledCells() == 1 && layout.columns.size() > 1;
        if (layout.isLiteral()) {
            entry.role = LineRole::Unit;
            return;
        }
        takeCopies(entry.unit);
        readHeading(entry.unit.name, entry);
        entry.namesCommander = false;
        entry.heading.key = QString::number(row.number);
        if (const QString commander = m_reader.text(row, Column::Commander); !commander.isEmpty() && !isDash(commander))
            entry.heading.commander = commander.simplified();
        entry.heading.arrives = entry.unit.arrives ? entry.unit.arrives : entry.heading.arrives;
        entry.unusedInHeading +=
            (entry.unusedInHeading.isEmpty() || !entry.unit.hasStrength() ? "" : ", ") + strengthText(row);

        const Column lowest = m_columns.lowest();
        entry.mayHead = lowest == Column::Unused || (lowest < Column::Brigade && entry.echelon >= Echelon::Brigade &&
                                                     echelonOf(m_reader.text(row, lowest)) != entry.echelon);
        const auto isDashed = [&](Column column) { return isDash(m_reader.text(row, column)); };
        const bool hasDash = std::ranges::any_of(std::array{Column::Stands, Column::Figures, Column::Men}, isDashed);
        const bool isFormation = entry.echelon >= Echelon::Brigade || entry.echelon == Echelon::Group;
        entry.looksLikeUnit = isTyped || entry.unit.isBattery || (!isFormation && (hasDash || hasOtherNumber(row))) ||
                              (!layout.hasStrength() && !(isAlone && isFormation));
        entry.mustBeUnit = isTyped;
    }

    /// Such as a cost in points.
    bool hasOtherNumber(const TableRow& row) const
    {
        for (qsizetype at = 0; at < row.cells.size(); ++at) {
            const Column column = m_sheet.layout.columns[at];
            if ((column == Column::Unused || column == Column::Profile) && row.cells[at].toInt() > 0)
                return true;
        }
        return false;
    }

    QString strengthText(const TableRow& row) const
    {
        QStringList cells;
        for (const Column column : {Column::Stands, Column::Figures, Column::Men}) {
            if (const QString cell = m_reader.text(row, column); !cell.isEmpty() && !isDash(cell))
                cells.append(cell);
        }
        return cells.join(", ");
    }

    Result<> readPlace(const TableRow& row, ListEntry& entry)
    {
        static const QRegularExpression colourCode(R"(\A#[0-9a-fA-F]{6}\z)");
        const auto officers = m_reader.count(row, Column::Officers);
        const auto reserve = m_reader.count(row, Column::Reserve);
        if (!officers || !reserve)
            return failure(officers ? reserve.error() : officers.error());
        RowPlace& place = entry.place.emplace(m_columns.place());
        place.officers = *officers;
        place.reserve = *reserve;

        const QString colour = m_reader.text(row, Column::Colour);
        if (colour.contains(colourCode))
            place.colour = colour;
        else if (!colour.isEmpty() && !std::exchange(m_hasOddColour, true))
            entry.remark(fill(Tr::tr("A colour such as “%1” is not used. Write it as #rrggbb."), shortened(colour)));
        if (m_columns.startsSection() && m_hasUnits && !place.side && !std::exchange(m_hasSections, true))
            entry.remarks.push_back(
                {0, Tr::tr("The table is read as one army. For several, add a column headed Side.")});
        m_hasUnits |= !entry.role;
        return {};
    }

    void remarkOnCells(const TableRow& row, ListEntry& entry) const
    {
        const ColumnLayout& layout = m_sheet.layout;
        if (row.hidden)
            entry.remark(Tr::tr("The row is hidden in the workbook. It is read like the others."));
        const qsizetype headed = layout.header ? m_sheet.table.rows[*layout.header].cells.size() : row.cells.size();
        for (qsizetype at = 0; at < row.cells.size(); ++at) {
            const bool hasNoHeader =
                at >= headed || (layout.header && m_sheet.table.rows[*layout.header].cell(at).isEmpty());
            if (hasNoHeader && layout.columns[at] == Column::Unused && !row.cells[at].isEmpty())
                entry.remark(fill(Tr::tr("“%1” has no header above it, and is not used."), shortened(row.cells[at])));
        }
        for (const auto& [at, trouble] : row.troubles) {
            const Column column = layout.columns[at];
            const bool isFreeText = column == Column::Notes || column == Column::Arrives;
            if (!m_reader.isUsed(at) || isCorrected(column, m_sheet.correctionOf(row.number)) ||
                (isFreeText && trouble == CellTrouble::Date))
                continue;
            const bool blocks = trouble == CellTrouble::Date ? isStrength(column) : !isFreeText;
            const Error placed{wordsForTrouble(trouble, shortened(row.cell(at))), m_reader.titleOf(at)};
            entry.remarks.push_back({row.number, placed.message(), blocks});
        }
    }

    static QString wordsForTrouble(CellTrouble trouble, const QString& cell)
    {
        switch (trouble) {
        case CellTrouble::Error: return fill(Tr::tr("The cell holds the spreadsheet's error %1."), cell);
        case CellTrouble::UnsavedFormula:
            return fill(Tr::tr("The formula “%1” was saved without its value. Open the workbook in a spreadsheet "
                               "program and save it again."),
                        cell);
        case CellTrouble::Date: break;
        }
        return fill(Tr::tr("The spreadsheet has made a date or a time of this cell: “%1”. If you typed something "
                           "like 1/5, type it again as text."),
                    cell);
    }

    const ArmySheet& m_sheet;
    RowReader& m_reader;
    RowSorter m_sorter;
    FormationColumns m_columns;
    QString m_regiment;
    bool m_hasUnits = false;
    bool m_hasSections = false;
    bool m_hasOddColour = false;
};

} // namespace

std::vector<ListEntry> readRowEntries(const ArmySheet& sheet, RowReader& reader)
{
    return RowEntryReader(sheet, reader).run();
}

} // namespace battlesheet
