#pragma once

#include "text/Error.h"

#include <QStringList>

namespace battlesheet {

enum class Scrutiny {
    /// Finds all damage done since the library came to format 2, and is quick enough for an automatic backup.
    Checksums,
    /// Opens each session as well.
    Replay,
};

/// A sentence for each session in a backup that does not open, and for each photograph that it has lost.
/// Those in the bin are passed over.
QStringList warningsAboutBackup(const QString& path, Scrutiny scrutiny);

/// The automatic backup, through a connection of its own. Returns a sentence for each thing that went wrong.
QStringList backUpIfDue(const QString& libraryPath);

} // namespace battlesheet
