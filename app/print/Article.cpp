#include "print/Article.h"

#include <algorithm>

namespace battlesheet {

void TextTable::dropEmptyColumns()
{
    for (qsizetype column = header.size() - 1; column > 0; --column) {
        if (std::ranges::any_of(rows, [column](const Row& row) { return !row.cells.value(column).isEmpty(); }))
            continue;
        header.removeAt(column);
        firstNumber -= column < firstNumber ? 1 : 0;
        for (Row& row : rows) {
            if (column < row.cells.size())
                row.cells.removeAt(column);
        }
    }
}

} // namespace battlesheet
