#pragma once

#include "import/tables/RowReader.h"

namespace battlesheet {

/// Finds a table's header, and any later tables beneath it.
Result<ArmySheet> sheetOfCells(SourceTable table);

enum class RowKind {
    /// A title, a header, a total or a ruled line.
    Other,
    /// An army's name alone, in a table with no column for it.
    ArmyName,
    UnitOrHeading,
};
/// Tells the rows that make up an army from those around and among them.
std::vector<RowKind> sortRows(const ArmySheet& sheet, RowReader& reader);

/// Adds a sheet's rows of cells to the tree.
Result<> readTable(const ArmySheet& sheet, RowReader& reader, const TablePlaces& tables, ListTree& tree);

} // namespace battlesheet
