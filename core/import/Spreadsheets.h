#pragma once

#include "import/Archive.h"
#include "import/Table.h"

// The two kinds of workbook. Each gives its visible sheets.

namespace battlesheet {

Result<std::vector<SourceTable>> readXlsx(Archive& archive);
Result<std::vector<SourceTable>> readOds(Archive& archive);

/// A workbook's numbers have a point for decimals, and must not pass for thousands as 1.125 would.
QString numberText(const QString& stored);

} // namespace battlesheet
