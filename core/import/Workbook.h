#pragma once

#include "import/Table.h"

#include <QByteArray>

namespace battlesheet {

bool isZipped(const QByteArray& bytes);

/// The visible sheets of an XLSX or ODS workbook that hold anything. A formula gives the value that was saved with it.
Result<std::vector<SourceTable>> readWorkbook(const QByteArray& bytes);

} // namespace battlesheet
