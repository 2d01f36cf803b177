#pragma once

#include "import/Source.h"

namespace battlesheet {

/// A list, with units such as "17e Ligne - 4 bases medium infantry" under headings for their side and troop.
/// It has no rows if no line gives stands, figures or men.
Result<ArmySheet> readOutline(QStringView text);

/// Lines as a sheet. Any rows of cells among them are set aside.
ArmySheet sheetOfLines(SourceTable lines);

/// Whether any line gives stands, figures or men.
bool hasCountedLine(const SourceTable& lines);

} // namespace battlesheet
