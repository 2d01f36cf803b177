#pragma once

#include "store/Checksum.h"
#include "store/Database.h"

#include <QStringList>

#include <vector>

namespace battlesheet {

/// "BtSh", in the header of every library and session file.
constexpr qint32 applicationId = 0x42745368;

/// The statements that lead from each schema version to the next, starting from an empty file. A file's version is
/// the number that it has been through. A released one never changes: add another.
using Migrations = std::vector<QStringList>;
const Migrations& migrations();

/// Stands for the tables that some migrations make.
Result<Checksum> schemaDigestOf(const Migrations& known);
/// That of `migrations()`, which spares every start from running them all to learn what a library should hold.
constexpr Checksum newestSchemaDigest{-7869711252404753553};

/// The schema version in a file's header, or 0 if there is no file yet. It reads the bytes itself, so that SQLite
/// never touches a file that is not ours, is cut short or is newer.
Result<int> inspectHeader(const QString& path, const Migrations& known);

/// Tables, views and indexes that somebody has added to ours.
enum class Additions { Tolerated, Refused };

/// Refuses a file whose tables are not those of its version, and returns that version. A view that stood in for a
/// table, or a trigger, could make a statement run for ever.
Result<int> checkSchema(Database& database, const Migrations& known, Additions additions);

/// Refuses all that `inspectHeader` does, and a file that is missing or empty.
Result<> checkNotEmpty(const QString& path);
/// A file of any known version, with its header and schema checked. It does not wait for a lock.
Result<std::unique_ptr<Database>> openToRead(const QString& path);

/// A statement that gives a file a schema cookie of its own. SQLite reads a schema afresh only when the cookie changes,
/// so it would otherwise look for a table on the wrong page of another library that was copied over the open one.
QString newSchemaCookie();

/// Brings a file up to date in one transaction.
Result<> migrate(Database& database, const Migrations& known);

} // namespace battlesheet
