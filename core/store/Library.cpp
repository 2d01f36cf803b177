#include "store/Library.h"

#include "formats/Json.h"
#include "store/Backups.h"
#include "text/Tr.h"

#include <QDir>
#include <QStandardPaths>

namespace battlesheet {
namespace {

/// Reading every page of a larger file would slow each start. Its backups are checked instead.
constexpr qint64 alwaysCheckedBytes = 16 * 1024 * 1024;

Result<> prepare(Database& database, const LibraryOptions& options)
{
    if (QFileInfo(database.path()).size() <= alwaysCheckedBytes) {
        if (auto sound = database.checkIntegrity(); !sound)
            return sound;
    }
    // Not the header's version: SQLite may just have rolled back a migration that was cut off.
    const auto version = database.value("PRAGMA user_version");
    if (!version || version->toInt() == std::ssize(*options.schema))
        return done(version);
    if (options.access == Database::Access::ReadOnly)
        return {};
    if (version->toInt() > 0) {
        if (const auto kept = Backups(database.path()).make(database, Backups::Kind::BeforeUpgrade); !kept)
            return done(kept);
    }
    return migrate(database, *options.schema);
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
        return failure(Tr::tr("The file is missing or empty."), QDir::toNativeSeparators(path), Fault::Unreadable);
    if (*version == 0)
        QDir().mkpath(QFileInfo(path).absolutePath());

    auto database = Database::open(path, options.access, options.patience);
    if (!database)
        return failure(database.error());
    if (const auto ready = prepare(**database, options); !ready)
        return failure(ready.error());
    return std::unique_ptr<Library>(new Library(std::move(*database)));
}

QJsonObject Library::preference(const QString& name)
{
    return m_database->value("SELECT body FROM preferences WHERE name = ?", {name})
        .and_then([](const QVariant& body) { return parseJson(body.toByteArray()); })
        .value_or(QJsonObject());
}

Result<> Library::setPreference(const QString& name, const QJsonObject& value)
{
    return done(m_database->run("INSERT OR REPLACE INTO preferences (name, body) VALUES (?, ?)",
                                {name, QString::fromUtf8(compactJson(value))}));
}

} // namespace battlesheet
