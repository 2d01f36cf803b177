#include "import/Repeats.h"

#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"

#include <algorithm>

namespace battlesheet {
namespace {

bool isNumber(const QString& cell)
{
    bool read = false;
    return cell.size() <= limits::nameLength && cell.toDouble(&read) >= 0 && read;
}

} // namespace

Result<> fillMerged(SourceTable& table, const std::vector<MergedCells>& merges, TableBuilder& builder)
{
    std::vector<bool> hasNumber;
    for (const TableRow& row : table.rows)
        hasNumber.push_back(std::ranges::any_of(row.cells, isNumber));
    const auto counted = [&](auto row) -> bool { return hasNumber[row - table.rows.begin()]; };

    for (const MergedCells& merge : merges) {
        const auto first = std::ranges::lower_bound(table.rows, merge.firstRow, {}, &TableRow::number);
        const QString text =
            first != table.rows.end() && first->number == merge.firstRow ? first->cell(merge.column) : QString();
        if (text.isEmpty() || text.size() > limits::nameLength || isNumber(text))
            continue;
        for (auto row = first + 1; row != table.rows.end() && row->number <= merge.lastRow; ++row) {
            // With no strength of its own, it is only the second line of the unit above.
            const bool repeats = !counted(first) || counted(row);
            if (auto set = repeats ? builder.set(*row, merge.column, text) : builder.count(1); !set)
                return set;
        }
    }
    return {};
}

void fillDittos(SourceTable& table)
{
    QStringList above(table.width());
    for (TableRow& row : table.rows) {
        for (qsizetype column = 0; column < row.cells.size() && !row.line; ++column) {
            QString& cell = row.cells[column];
            if (isDitto(cell) && !above[column].isEmpty())
                cell = above[column];
            else if (!cell.isEmpty())
                above[column] = cell.size() <= limits::nameLength ? cell : QString();
        }
    }
}

} // namespace battlesheet
