#include "store/FormerVersions.h"

#include "store/Checksum.h"
#include "text/Language.h"

#include <QSet>

namespace battlesheet {
namespace {

struct VersionedTable {
    QString table;
    /// The first format that has it.
    int since = 1;
    /// SQL for all that a row says, and for the name that fills `words`.
    QString content;
    QString name;
    QString words;
};

std::vector<VersionedTable> versionedTables()
{
    const QString title = "(SELECT title FROM sessions WHERE sessions.id = session)";
    return {{"armies", 1, "body", "name", local.tr("the army “%1”")},
            {"rule_sets", 1, "body", "name", local.tr("the rule set “%1”")},
            {"staged_scenarios", 2, "body", "name", local.tr("the scenario “%1”")},
            {"photographs", 2, "digest || caption", title, local.tr("photographs of “%1”")},
            {"write_ups", 2, "author || introduction", title, local.tr("the report of “%1”")},
            {"chapters", 3, "title || words", title, local.tr("the report of “%1”")}};
}

using VersionReader = std::function<void(qint64 version, const QString& name)>;

Result<> readVersions(Database& database, const VersionedTable& kind, const VersionReader& read,
                      const QString& condition = "1", const QVariantList& values = {})
{
    if (database.format().value_or(kind.since) < kind.since)
        return {};
    return done(database.run("SELECT CAST(" + kind.content + " AS BLOB), " + kind.name + " FROM " + kind.table +
                                 " WHERE " + condition,
                             values, [&](const QSqlQuery& row) {
                                 read(qToUnderlying(checksumOf(row.value(0).toByteArray())), row.value(1).toString());
                             }));
}

} // namespace

Result<> rememberVersions(Database& database, const QString& table, const QString& column, qint64 value)
{
    const std::vector<VersionedTable> kinds = versionedTables();
    QList<qint64> versions;
    Result<> kept =
        readVersions(database, *std::ranges::find(kinds, table, &VersionedTable::table),
                     [&](qint64 version, const QString&) { versions << version; }, column + " = ?", {value});
    for (const qint64 version : std::as_const(versions))
        kept = kept.and_then(
            [&] { return done(database.run("INSERT OR IGNORE INTO former_versions VALUES (?)", {version})); });
    return kept;
}

Result<QStringList> versionsUnknownTo(Database* library, Database& file)
{
    QSet<qint64> known;
    QStringList unknown;
    Result<> read;
    if (library && library->format() >= 3) {
        read = done(library->run("SELECT hash FROM former_versions", {},
                                 [&](const QSqlQuery& row) { known << row.value(0).toLongLong(); }));
    }
    for (const VersionedTable& kind : versionedTables()) {
        if (read && library)
            read = readVersions(*library, kind, [&](qint64 version, const QString&) { known << version; });
        read = read.and_then([&] {
            return readVersions(file, kind, [&](qint64 version, const QString& name) {
                if (!known.contains(version))
                    unknown << local.fill(kind.words, name);
            });
        });
    }
    unknown.removeDuplicates();
    return read.map([&] { return unknown; });
}

} // namespace battlesheet
