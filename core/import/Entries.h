#pragma once

#include "import/RowReader.h"

namespace battlesheet {

/// A sheet's lines and rows in their order, with the player's corrections made, and each with its role and parent.
Result<std::vector<ListEntry>> entriesOf(const ArmySheet& sheet, RowReader& reader, Glossary& glossary);

} // namespace battlesheet
