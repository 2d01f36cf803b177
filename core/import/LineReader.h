#pragma once

#include "import/ListEntry.h"

namespace battlesheet {

/// An entry for each of these rows that is a line of text.
std::vector<ListEntry> readLineEntries(const std::vector<TableRow>& rows, Glossary& glossary);

} // namespace battlesheet
