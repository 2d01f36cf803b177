#pragma once

#include "store/Database.h"

// A log only grows, so an earlier copy of a session is plain to see. Armies, captions and the like are changed in
// place, so a library keeps a hash of each version that it has given up. That tells last week's backup, which may be
// written over, from a library in which somebody else has worked.

namespace battlesheet {

/// To be called before the rows of `table` in which `column` has this value are changed or removed.
Result<> rememberVersions(Database& database, const QString& table, const QString& column, qint64 value);

/// In words, each army, scenario, rule set, photograph and write-up in `file` that `library` has never held in that
/// version. With no library, that is all of them.
Result<QStringList> versionsUnknownTo(Database* library, Database& file);

} // namespace battlesheet
