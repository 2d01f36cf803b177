#include "import/LaterTables.h"

#include "import/Phrase.h"
#include "import/Vocabulary.h"

#include <algorithm>

namespace battlesheet {
namespace {

bool startsWithNumber(const QString& cell)
{
    return !cell.isEmpty() && Phrase(cell.left(20)).numberAt(0);
}

/// Headers such as "Weapon" and "Range".
std::ptrdiff_t cellsOfOtherThings(const TableRow& row)
{
    return std::ranges::count_if(
        row.cells, [](const QString& cell) { return wordsFor("header.notOfUnits").hasAny(wordsIn(cell)); });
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
    const bool afterGap = row.number > rows[at - 1].number + 1;
    const bool afterTitle = at > 1 && rows[at - 1].filledCells() == 1;
    return (afterGap || afterTitle || cellsOfOtherThings(row) > 1) &&
           std::ranges::none_of(row.cells, startsWithNumber) && std::ranges::none_of(row.cells, describesType);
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

} // namespace

Result<> joinLaterTables(SourceTable& table, ColumnLayout& layout)
{
    if (!layout.header || layout.isLiteral())
        return {};
    std::vector<TableRow>& rows = table.rows;
    TableRow& firstHeader = rows[*layout.header];
    const QStringList firstTitles = firstHeader.cells;
    const ColumnLayout first = layout;
    std::vector<qsizetype> places;
    bool aside = false;
    for (std::size_t at = *layout.header + 1; at < rows.size(); ++at) {
        TableRow& row = rows[at];
        if (row.line)
            continue;
        if (row.cells == firstTitles || headsAnotherTable(rows, at, first)) {
            const ColumnLayout own = layoutOfHeader(row, at, row.cells.size());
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

} // namespace battlesheet
