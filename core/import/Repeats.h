#pragma once

#include "import/Table.h"

// Two ways of saying "as above" that leave no word in the cell.

namespace battlesheet {

/// Cells of one column that a workbook shows as one. It stores their text in the first alone.
struct MergedCells {
    qsizetype column = 0;
    int firstRow = 0;
    int lastRow = 0;
};

/// Gives every row the words that are merged over it. A number may be shared or meant for each, so it stays put.
/// The cells that it visits count against the builder's limit.
Result<> fillMerged(SourceTable& table, const std::vector<MergedCells>& merges, TableBuilder& builder);

/// Gives a ditto mark the text above it.
void fillDittos(SourceTable& table);

} // namespace battlesheet
