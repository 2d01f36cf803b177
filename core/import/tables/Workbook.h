#pragma once

#include "import/Archive.h"
#include "import/Source.h"

namespace battlesheet {

bool isZipped(const QByteArray& bytes);

/// The visible sheets of an XLSX or ODS workbook that hold anything. A formula gives the value that was saved with it.
Result<std::vector<SourceTable>> readWorkbook(Archive& archive);
Result<std::vector<SourceTable>> readXlsx(Archive& archive);
Result<std::vector<SourceTable>> readOds(Archive& archive);

/// A workbook's numbers have a point for decimals, and must not pass for thousands as 1.125 would.
QString numberText(const QString& stored);

enum class RunStyle { Plain, Raised, Struck };
/// What one run of a cell's text adds to it. Raised digits are a footnote's mark, and stay raised.
QString textOfRun(QStringView text, RunStyle style);

} // namespace battlesheet
