#pragma once

#include "store/Library.h"

// What an export, a report or a printout may be written over. Only a backup may take a library's place.

namespace battlesheet {

/// Refuses a backup, and a library that holds more than a session file does or cannot be read.
Result<> checkMayOverwrite(const QString& path);

/// The same, and it refuses the open library whatever that holds.
Result<> checkNotLibrary(const Library& library, const QString& path);

/// `writeFile`, after `checkMayOverwrite`.
Result<> writeExport(const QString& path, const QByteArray& bytes);

} // namespace battlesheet
