#pragma once

#include "import/RowReader.h"

namespace battlesheet {

/// An entry for each of a sheet's rows of cells, but for its header.
std::vector<ListEntry> readRowEntries(const ArmySheet& sheet, RowReader& reader);

} // namespace battlesheet
