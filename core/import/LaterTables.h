#pragma once

#include "import/Columns.h"

namespace battlesheet {

/// Deals with the tables beneath the first. One that lists units has its cells moved under the first one's headers,
/// with a new column for each that is missing there. The rows of any other are set aside.
Result<> joinLaterTables(SourceTable& table, ColumnLayout& layout);

} // namespace battlesheet
