#include "store/Library.h"

#include "formats/Json.h"
#include "formats/StoredJson.h"
#include "store/Backups.h"
#include "text/Language.h"

#include <QDir>
#include <QStandardPaths>

namespace battlesheet {
namespace {

/// Reading every page of a larger file would slow each start. Its backups are checked instead.
constexpr qint64 alwaysCheckedBytes = 16 * 1024 * 1024;

Result<> upgrade(Database& database, int version, const Migrations& known)
{
    if (version > 0) {
        if (const auto kept = Backups(database.path()).make(database, Backups::Kind::BeforeUpgrade); !kept)
            return done(kept);
    }
    return database.transaction([&] {
        return migrate(database, known).and_then([&] {
            return version == 1 ? SessionStore(database).addChecksums() : Result<>();
        });
    });
}

Result<> prepare(Database& database, const LibraryOptions& options)
{
    const auto version = checkSchema(database, *options.schema, Additions::Tolerated);
    if (!version)
        return done(version);
    if (QFileInfo(database.path()).size() <= alwaysCheckedBytes) {
        if (auto sound = database.checkIntegrity(); !sound)
            return sound;
    }

    const auto newest = static_cast<int>(options.schema->size());
    Result<> upgraded;
    if (*version < newest) {
        // A backup stays as it was made, since it is the way back to an older Battlesheet.
        const bool mayWrite = options.access == Database::Access::ReadWrite &&
                              QFileInfo(database.path()).isWritable() && !Backups::isKeptCopy(database.path());
        upgraded = mayWrite ? upgrade(database, *version, *options.schema) : failure(database.readOnly());
    }
    if (!upgraded && (*version == 0 || upgraded.error().fault != Fault::Unwritable))
        return upgraded;
    // An old library on a locked stick or a full disk can still be read, and copied elsewhere.
    database.expectFormat(upgraded ? newest : *version);
    if (upgraded)
        return {};
    database.refuseWrites(upgraded.error());
    // Small writes, such as a preference, go through no transaction of ours.
    return done(database.run("PRAGMA query_only = ON"));
}

/// Differs between two files unless one is a plain copy of the other, with as much played since.
Result<QVariant> fingerprintOf(Database& database)
{
    return database.value("SELECT (SELECT schema_version FROM pragma_schema_version) || ' ' || count(*) || ' ' || "
                          "total(log_rows) FROM sessions");
}

} // namespace

QString Library::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/battlesheet/library.sqlite";
}

Result<std::unique_ptr<Library>> Library::open(const QString& path, const LibraryOptions& options)
{
    const auto version = inspectHeader(path, *options.schema);
    if (!version)
        return failure(version.error());
    if (*version == 0 && options.access == Database::Access::ReadOnly)
        return failure(local.tr("The file is missing or empty."), QDir::toNativeSeparators(path), Fault::Unreadable);
    if (*version == 0)
        QDir().mkpath(QFileInfo(path).absolutePath());

    auto database = Database::open(path, options.access, options.patience);
    if (!database)
        return failure(database.error());
    if (const auto ready = prepare(**database, options); !ready)
        return failure(ready.error());
    return std::unique_ptr<Library>(new Library(std::move(*database)));
}

bool Library::isReplaced()
{
    // Our own read keeps writers out meanwhile, so the two can differ only if they are two files.
    const auto compared = m_database->snapshot([this] {
        return fingerprintOf(*m_database).and_then([this](const QVariant& ours) -> Result<> {
            const auto theirs = Database::open(path(), Database::Access::ReadOnly, {})
                                    .and_then([](const std::unique_ptr<Database>& now) { return fingerprintOf(*now); });
            const bool differs = theirs ? *theirs != ours : theirs.error().fault == Fault::Damaged;
            return differs ? failure(m_database->replaced()) : Result<>();
        });
    });
    return !compared && compared.error().fault == Fault::Replaced;
}

QJsonObject Library::preference(const QString& name)
{
    return m_database->value("SELECT body FROM preferences WHERE name = ?", {name})
        .and_then([](const QVariant& body) { return parseStoredJson(body.toByteArray()); })
        .value_or(QJsonObject());
}

Result<> Library::setPreference(const QString& name, const QJsonObject& value)
{
    return done(m_database->run("INSERT OR REPLACE INTO preferences (name, body) VALUES (?, ?)",
                                {name, QString::fromUtf8(compactJson(value))}));
}

} // namespace battlesheet
