#include "import/tables/TableReader.h"
#include "rules/SizeLimits.h"

namespace battlesheet {
namespace {

/// Headers such as "Weapon" and "Range".
std::ptrdiff_t cellsOfOtherThings(const TableRow& row)
{
    return std::ranges::count_if(row.cells, [](const QString& cell) { return mentions(cell, "header.notOfUnits"); });
}

/// A row of words that stands apart, with words where the first table or its own next row has numbers.
bool headsAnotherTable(const std::vector<TableRow>& rows, std::size_t at, const ColumnLayout& layout)
{
    const TableRow& row = rows[at];
    if (row.startsTable || at + 1 == rows.size())
        return row.startsTable;
    bool hasWordForNumber = false;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString& cell = row.cells[column];
        const bool isNumbered = isStrength(layout.columns[column]) || rows[at + 1].cell(column).toInt() > 0;
        hasWordForNumber |= isNumbered && !cell.isEmpty() && cell.front().isLetter();
    }
    if (!hasWordForNumber || row.filledCells() < 2 || rows[at - 1].startsTable)
        return false;
    static const auto number = phrasePattern(R"(\A{number})");
    const auto isOfUnit = [](const QString& cell) {
        return Phrase(cell.left(20)).find(number).hasMatch() || describesType(cell);
    };
    const bool afterGap = row.number > rows[at - 1].number + 1;
    const bool afterTitle = at > 1 && rows[at - 1].filledCells() == 1;
    return (afterGap || afterTitle || cellsOfOtherThings(row) > 1) && std::ranges::none_of(row.cells, isOfUnit);
}

bool listsUnits(const TableRow& header, const ColumnLayout& own, const TableRow& firstHeader, const ColumnLayout& first)
{
    const bool isTyped = own.has(Column::Type) || own.has(Column::Stands) || own.has(Column::Figures);
    return own.score() > 1 && own.hasStrength() == first.hasStrength() &&
           (cellsOfOtherThings(header) == 0 || cellsOfOtherThings(firstHeader) > 0 || (isTyped && own.score() > 2));
}

/// For each column of a later table, the first table's column that holds the same. It is added if there is none.
std::vector<qsizetype> placesFor(const TableRow& header, const ColumnLayout& own, TableRow& firstHeader,
                                 ColumnLayout& first)
{
    std::vector<qsizetype> places;
    for (qsizetype column = 0; column < header.cells.size(); ++column) {
        const Column held = own.columns[column];
        qsizetype place = firstHeader.cells.indexOf(header.cells[column]);
        if (place < 0 && held != Column::Unused && held != Column::Profile && first.has(held))
            place = std::ranges::find(first.columns, held) - first.columns.begin();
        if (place < 0 || std::ranges::count(places, place) > 0) {
            place = std::ssize(first.columns);
            first.columns.push_back(held);
            firstHeader.cells.resize(place);
            firstHeader.cells.append(header.cells[column]);
        }
        places.push_back(place);
    }
    return places;
}

void moveCells(TableRow& row, const std::vector<qsizetype>& places)
{
    const TableRow written = row;
    row.cells.clear();
    row.troubles.clear();
    for (qsizetype column = 0; column < written.cells.size(); ++column) {
        if (written.cells[column].isEmpty())
            continue;
        // A cell with no header of its own joins the last that has one.
        const qsizetype place = places[std::min<qsizetype>(column, std::ssize(places) - 1)];
        row.cells.resize(std::max(row.cells.size(), place + 1));
        row.cells[place] += (row.cells[place].isEmpty() ? "" : ", ") + written.cells[column];
        if (written.troubles.contains(column))
            row.troubles[place] = written.troubles.at(column);
    }
}

/// A later table that lists units has its cells moved under the first one's headers. The rows of any other are set
/// aside.
Result<> joinLaterTables(SourceTable& table, ColumnLayout& layout)
{
    std::vector<TableRow>& rows = table.rows;
    TableRow& firstHeader = rows[layout.header.value()];
    const QStringList firstTitles = firstHeader.cells;
    const ColumnLayout first = layout;
    std::vector<qsizetype> places;
    bool aside = false;
    for (std::size_t at = *layout.header + 1; at < rows.size(); ++at) {
        TableRow& row = rows[at];
        if (row.line)
            continue;
        if (row.cells == firstTitles || headsAnotherTable(rows, at, first)) {
            const ColumnLayout own = layoutWithHeader(table, at, row.cells.size());
            aside = row.cells != firstTitles && !listsUnits(row, own, firstHeader, first);
            places =
                aside || row.cells == firstTitles ? std::vector<qsizetype>() : placesFor(row, own, firstHeader, layout);
            if (layout.columns.size() > TableBuilder::mostColumns)
                return failure(TableBuilder::tooManyColumns().within(rowName(row.number)));
            row.part = aside ? TablePart::OtherTable : TablePart::LaterHeader;
        } else if (aside) {
            row.part = TablePart::OtherTable;
        }
        if (!places.empty())
            moveCells(row, places);
    }
    return {};
}

/// Gives a ditto mark the text above it. A spreadsheet that is saved as text keeps only the look of its errors and
/// dates.
void readMarks(SourceTable& table)
{
    static const QStringList dittos{"\"", "''", "”", "„", "″", "〃", "-\"-", "ditto", "dito", "idem"};
    static const QRegularExpression error(R"(\A(#(N/[AD]|NV|[A-Z][A-Z/0]{1,9}[!?])|Err:5[0-9]{2})\z)");
    static const QRegularExpression date(QString(R"(\A([0-9]{1,2}(-|\. )%1|%1[- ][0-9]{2})\z)")
                                             .arg("(Jan|Feb|Mar|Mrz|Apr|Ma[iy]|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])"));
    QStringList above(table.width());
    for (TableRow& row : table.rows) {
        for (qsizetype column = 0; column < row.cells.size() && !row.line; ++column) {
            QString& cell = row.cells[column];
            if (dittos.contains(cell, Qt::CaseInsensitive) && !above[column].isEmpty())
                cell = above[column];
            else if (!cell.isEmpty())
                above[column] = cell.size() <= limits::nameLength ? cell : QString();
            if (cell.size() > 2 && (cell.contains(error) || cell.contains(date)))
                row.troubles.emplace(column, cell.contains(error) ? CellTrouble::Error : CellTrouble::Date);
        }
    }
}

} // namespace

Result<ArmySheet> sheetOfCells(SourceTable table)
{
    ColumnLayout layout = findLayout(table);
    if (const auto joined = layout.header && !layout.isExport() ? joinLaterTables(table, layout) : Result<>(); !joined)
        return failure(joined.error());
    if (!layout.isExport())
        readMarks(table);
    return ArmySheet{std::move(table), std::move(layout)};
}

} // namespace battlesheet
