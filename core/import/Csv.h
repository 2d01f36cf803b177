#pragma once

#include "import/Table.h"

namespace battlesheet {

/// Delimited text with any line ends. A quote is special only at the start of a cell, as it is in a spreadsheet.
Result<SourceTable> readCsv(QStringView text, QChar separator);

} // namespace battlesheet
