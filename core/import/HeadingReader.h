#pragma once

#include "import/ListEntry.h"

namespace battlesheet {

/// Reads a text such as "5th Division (Picton, 4,600 men)" into the entry's fields for a heading.
void readHeading(const QString& text, ListEntry& entry);

} // namespace battlesheet
