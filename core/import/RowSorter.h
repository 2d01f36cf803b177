#pragma once

#include "import/RowReader.h"

#include <QSet>

namespace battlesheet {

enum class RowKind {
    /// A title, a header, a total or a ruled line.
    Other,
    /// An army's name alone, in a table with no column for it.
    ArmyName,
    UnitOrHeading,
};

/// Tells the rows that make up an army from those around and among them.
class RowSorter {
public:
    RowSorter(const ArmySheet& sheet, RowReader& reader);

    /// Rows must be asked about in order, since "Totals" may head several.
    RowKind kindOf(std::size_t place);

private:
    bool isAmongTotals(const TableRow& row);
    bool isUnitOrHeading(const TableRow& row);

    const ArmySheet& m_sheet;
    RowReader& m_reader;
    QSet<std::size_t> m_armyNames;
    bool m_amongTotals = false;
};

} // namespace battlesheet
