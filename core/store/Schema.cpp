#include "store/Schema.h"

#include "text/Language.h"

#include <QDir>
#include <QFile>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

// Offsets in SQLite's file header.
constexpr int headerSize = 100;
constexpr int pageSizeAt = 16;
constexpr int pageCountAt = 28;
constexpr int versionAt = 60;
constexpr int applicationIdAt = 68;

QString newerCause(int version, const Migrations& known)
{
    return local.say(
        "The file is from a newer Battlesheet (format %1; this one reads up to %2). It has been left as it is.",
        version, known.size());
}

/// The type and definition of each table, view, index and trigger, but for those that SQLite makes for itself.
using Definitions = std::set<std::pair<QString, QString>>;

Result<Definitions> definitionsIn(Database& database)
{
    Definitions found;
    const auto add = [&](const QSqlQuery& row) {
        found.emplace(row.value(0).toString(), row.value(1).toString().simplified());
    };
    return database
        .run("SELECT type, sql FROM sqlite_master WHERE type IN ('view', 'trigger') OR name NOT GLOB 'sqlite_*'", {},
             add)
        .map([&](int) { return std::move(found); });
}

Checksum digestOfSchema(const Definitions& definitions, int version)
{
    QString all = QString::number(version);
    for (const auto& [type, sql] : definitions)
        all += u'\n' + type + u' ' + sql;
    return checksumOf(all.toUtf8());
}

Result<Definitions> definitionsOf(const Migrations& known, int version)
{
    return Database::inMemory().and_then([&](const std::unique_ptr<Database>& model) {
        QStringList statements;
        for (int step = 0; step < version; ++step)
            statements += known[step];
        return model->runAll(statements).and_then([&] { return definitionsIn(*model); });
    });
}

} // namespace

const Migrations& migrations()
{
    // Times are ISO 8601 in UTC. A row with a `deleted` time is in the bin, and can be brought back.
    static const QStringList first{
        // All but the first four columns are a summary of the log, so that listing never reads a battle.
        R"(CREATE TABLE sessions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uuid TEXT NOT NULL UNIQUE,
            title TEXT NOT NULL,
            deleted TEXT,
            started TEXT NOT NULL,
            played TEXT NOT NULL,
            rules TEXT NOT NULL,
            rules_name TEXT NOT NULL,
            first_side TEXT NOT NULL,
            second_side TEXT NOT NULL,
            players TEXT NOT NULL,
            bound INTEGER NOT NULL,
            actions INTEGER NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('open', 'first', 'second', 'draw')),
            log_rows INTEGER NOT NULL))",
        "CREATE INDEX sessions_by_date ON sessions (started)",
        R"(CREATE TABLE scenarios (
            session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
            body TEXT NOT NULL))",
        R"(CREATE TABLE log (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            kind TEXT NOT NULL,
            time TEXT NOT NULL,
            body TEXT NOT NULL,
            UNIQUE (session, number)))",
        R"(CREATE TABLE armies (id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            deleted TEXT,
            body TEXT NOT NULL))",
        R"(CREATE TABLE rule_sets (id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            deleted TEXT,
            body TEXT NOT NULL))",
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, body TEXT NOT NULL)",
    };
    // A log may hold "revision" rows from this format on.
    static const QStringList second{
        // See Checksum.h. A row from format 1 has none, and is covered by that of any later row.
        "ALTER TABLE scenarios ADD COLUMN checksum INTEGER",
        "ALTER TABLE log ADD COLUMN checksum INTEGER",
        // Why a battle has its result.
        "ALTER TABLE sessions ADD COLUMN ending TEXT NOT NULL DEFAULT 'beaten'",
        "ALTER TABLE sessions ADD COLUMN reason TEXT NOT NULL DEFAULT ''",
        // Scenarios that are kept like armies. `scenarios` holds the one that each session began from.
        R"(CREATE TABLE staged_scenarios (id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            deleted TEXT,
            body TEXT NOT NULL))",
        // Fights that are half finished. They do not travel in session files.
        R"(CREATE TABLE exchanges (id INTEGER PRIMARY KEY AUTOINCREMENT,
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            body TEXT NOT NULL))",
        // The codes and seats of phones, and what each request was answered. These do not travel either.
        R"(CREATE TABLE phones (session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE, body TEXT NOT NULL))",
        R"(CREATE TABLE phone_replies (session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, seat INTEGER NOT NULL,
            request TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (session, seat, request)) WITHOUT ROWID)",
        // See Album.h. An id is never given twice, so that a copy which is made in pieces misses no picture.
        R"(CREATE TABLE pictures (id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL))",
        R"(CREATE TABLE photographs (id INTEGER PRIMARY KEY AUTOINCREMENT,
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            moment INTEGER NOT NULL,
            digest TEXT NOT NULL,
            caption TEXT NOT NULL,
            UNIQUE (session, moment, digest)))",
        R"(CREATE TABLE write_ups (session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
            author TEXT NOT NULL,
            introduction TEXT NOT NULL))",
    };
    static const QStringList third{
        // Hidden sheets travel with a battle. Format 2 kept them with its phones, whose JSON it wrote without spaces.
        "ALTER TABLE sessions ADD COLUMN hides_sheets INTEGER NOT NULL DEFAULT 0",
        R"(UPDATE sessions SET hides_sheets = 1 WHERE id IN (SELECT session FROM phones WHERE instr(body, '"hidesSheets":true')))",
        // See FormerVersions.h.
        "CREATE TABLE former_versions (hash INTEGER PRIMARY KEY)",
        // See WrittenChapter in Album.h.
        R"(CREATE TABLE chapters (session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            first_bound INTEGER NOT NULL,
            last_bound INTEGER NOT NULL,
            title TEXT NOT NULL,
            words TEXT NOT NULL,
            basis INTEGER NOT NULL))",
    };
    static const Migrations all{first, second, third};
    return all;
}

Result<int> inspectHeader(const QString& path, const Migrations& known)
{
    const auto refuse = [&](Fault fault, const QString& cause) {
        return failure(cause, QDir::toNativeSeparators(path), fault);
    };
    QFile file(path);
    if (!file.exists())
        return 0;
    if (!file.open(QIODevice::ReadOnly))
        return refuse(Fault::Unreadable, local.say("The file cannot be read: %1.", file.errorString()));
    const QByteArray header = file.read(headerSize);
    if (header.isEmpty())
        return 0;

    const auto number = [&](int at) { return qFromBigEndian<qint32>(header.constData() + at); };
    if (header.size() < headerSize || !header.startsWith("SQLite format 3") || number(applicationIdAt) != applicationId)
        return refuse(Fault::Foreign, local.tr("This is not a Battlesheet file. It has been left as it is."));
    if (number(versionAt) > std::ssize(known))
        return refuse(Fault::Newer, newerCause(number(versionAt), known));

    // With a journal beside it, a file may be short only because a write is under way or was cut off.
    const qint64 length = qint64{qFromBigEndian<quint16>(header.constData() + pageSizeAt)} * number(pageCountAt);
    const bool cutShort = !QFile::exists(journalOf(path)) && QFileInfo(path).size() < length;
    if (number(versionAt) < 1 || cutShort)
        return refuse(Fault::Damaged, local.tr("The file is damaged. It has been left as it is."));
    return number(versionAt);
}

Result<int> checkSchema(Database& database, const Migrations& known, Additions additions)
{
    int version = 0;
    Definitions found;
    // Not the header's version: SQLite may just have rolled back a migration that was cut off.
    const auto read = database.snapshot([&] {
        return database.value("PRAGMA user_version")
            .and_then([&](const QVariant& stored) {
                version = stored.toInt();
                return definitionsIn(database);
            })
            .map([&](Definitions all) { found = std::move(all); });
    });
    if (!read)
        return failure(read.error());
    if (version > std::ssize(known))
        return failure(database.error(Fault::Newer, newerCause(version, known)));

    if (digestOfSchema(found, version) == newestSchemaDigest)
        return version;
    return definitionsOf(known, version).and_then([&](const Definitions& ours) -> Result<int> {
        if (additions == Additions::Tolerated)
            std::erase_if(found, [&](const auto& it) { return it.first != "trigger" && !ours.contains(it); });
        if (found == ours)
            return version;
        return failure(database.error(
            Fault::Damaged,
            local.tr("The tables in this file are not as Battlesheet makes them. It has been left as it is.")));
    });
}

Result<Checksum> schemaDigestOf(const Migrations& known)
{
    const auto newest = static_cast<int>(known.size());
    return definitionsOf(known, newest).map([&](const Definitions& made) { return digestOfSchema(made, newest); });
}

Result<> checkNotEmpty(const QString& path)
{
    return inspectHeader(path, migrations()).and_then([&](int version) -> Result<> {
        if (version == 0)
            return failure(local.tr("The file is missing or empty."), QDir::toNativeSeparators(path),
                           Fault::Unreadable);
        return {};
    });
}

Result<std::unique_ptr<Database>> openToRead(const QString& path)
{
    return checkNotEmpty(path)
        .and_then([&] { return Database::open(path, Database::Access::ReadOnly, {}); })
        .and_then([](std::unique_ptr<Database> opened) {
            return checkSchema(*opened, migrations(), Additions::Tolerated).map([&](int) { return std::move(opened); });
        });
}

QString newSchemaCookie()
{
    return "PRAGMA schema_version = " + QString::number(QRandomGenerator::global()->bounded(1 << 30));
}

Result<> migrate(Database& database, const Migrations& known)
{
    return database.transaction([&]() -> Result<> {
        // Read again under the lock: another program may have got here first.
        const auto version = database.value("PRAGMA user_version");
        if (!version)
            return done(version);
        if (version->toInt() > std::ssize(known))
            return failure(database.error(Fault::Newer, newerCause(version->toInt(), known)));

        QStringList statements;
        for (int step = version->toInt(); step < std::ssize(known); ++step)
            statements += known[step];
        statements << "PRAGMA application_id = " + QString::number(applicationId)
                   << "PRAGMA user_version = " + QString::number(known.size()) << newSchemaCookie();
        return database.runAll(statements);
    });
}

} // namespace battlesheet
