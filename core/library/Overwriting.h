#pragma once

#include "store/Library.h"

// The one rule for what an export, a report, a printout or a backup may be written over.

namespace battlesheet {

/// A library or a session file may be replaced only if all that is in it is, or once was, in the `source` that is being
/// read. Otherwise the refusal says what would be lost. The source itself and automatic backups are never replaced.
Result<> checkMayOverwrite(const QString& path, Library* source = nullptr);

/// `writeFile`, after `checkMayOverwrite`.
Result<> writeExport(const QString& path, const QByteArray& bytes);

/// A whole copy of the library, after `checkMayOverwrite`. Its damaged pictures are first mended where they can be.
Result<> copyLibrary(Library& library, const QString& path);

} // namespace battlesheet
