#include "store/Copies.h"

#include "formats/Files.h"
#include "formats/Json.h"
#include "store/Schema.h"
#include "text/Language.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlRecord>
#include <QUuid>

#include <algorithm>

namespace battlesheet {
namespace {

using Rows = std::vector<QVariantList>;

/// Few enough to be read well within the time that the window waits for a lock.
constexpr int rowsAPiece = 128;
constexpr int picturesAPiece = 2;

/// These hold nearly all of a library's bytes, and a row in them never changes once it is written. So what was copied
/// a while ago is still right, and only the other tables have to be read at one moment.
const QStringList growingTables{"scenarios", "log", "pictures"};

/// Copies one database into another that is empty and has a transaction open.
class Copier {
public:
    Copier(Database& source, Database& copy) : m_source(source), m_copy(copy) {}

    Result<> run(const CopyOptions& options)
    {
        Result<> outcome = copySchema();
        if (options.withoutPictures)
            m_tables.removeOne("pictures");
        for (const QString& table : growingTables) {
            const int most = table == "pictures" ? picturesAPiece : rowsAPiece;
            for (bool more = m_tables.contains(table); outcome && more;) {
                outcome = readOn(table, most).and_then([&](const Rows& piece) {
                    more = std::ssize(piece) == most;
                    return insert(table, piece);
                });
                if (options.afterPiece)
                    options.afterPiece();
            }
        }
        return outcome.and_then([&] { return copyTheRest(); }).and_then([&]() -> Result<> {
            if (!options.label || !m_tables.contains("preferences"))
                return {};
            return done(m_copy.run("INSERT OR REPLACE INTO preferences (name, body) VALUES (?, ?)",
                                   {backupLabel, QString::fromUtf8(compactJson(*options.label))}));
        });
    }

private:
    static QString quoted(QString name) { return u'"' + name.replace(u'"', "\"\"") + u'"'; }

    Result<Rows> read(const QString& sql, const QVariantList& values = {})
    {
        Rows rows;
        int columns = 0;
        const auto keep = [&](const QSqlQuery& row) {
            if (rows.empty())
                columns = row.record().count();
            QVariantList& kept = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                kept.append(row.isNull(column) ? QVariant() : row.value(column));
        };
        return m_source.run(sql, values, keep).map([&](int) { return std::move(rows); });
    }

    /// Never `SELECT *`: Qt's driver overruns its buffer if a prepared statement gains a column, as in an upgrade.
    Result<QString> selectAll(const QString& table)
    {
        QStringList columns;
        const auto add = [&](const QSqlQuery& row) { columns << quoted(row.value(0).toString()); };
        return m_copy.run("SELECT name FROM pragma_table_info(?) ORDER BY cid", {table}, add).map([&](int) {
            return QString("SELECT " + columns.join(u','));
        });
    }

    Result<Rows> readWhole(const QString& table)
    {
        return selectAll(table).and_then(
            [&](const QString& select) { return read(select + " FROM " + quoted(table)); });
    }

    /// The rows of a growing table that have not been read yet. A limit of -1 is none.
    Result<Rows> readOn(const QString& table, int limit)
    {
        qint64& last = m_lastRead[table];
        return selectAll(table)
            .and_then([&](const QString& select) {
                return read(select + ", rowid FROM " + table + " WHERE rowid > ? ORDER BY rowid LIMIT ?",
                            {last, limit});
            })
            .map([&](Rows rows) {
                for (QVariantList& row : rows)
                    last = row.takeLast().toLongLong();
                return rows;
            });
    }

    Result<> insert(const QString& table, const Rows& rows)
    {
        if (rows.empty())
            return {};
        const QString sql =
            "INSERT INTO " + quoted(table) + " VALUES (" + QStringList(rows.front().size(), "?").join(u',') + u')';
        for (const QVariantList& row : rows) {
            if (const auto inserted = m_copy.run(sql, row); !inserted)
                return done(inserted);
        }
        return {};
    }

    Result<> copySchema()
    {
        const auto objects = read("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid");
        if (!objects)
            return done(objects);
        QStringList statements;
        for (const QVariantList& object : *objects) {
            const QString name = object[1].toString();
            const bool isSqlitesOwn = name.startsWith("sqlite_");
            if (!isSqlitesOwn)
                statements << object[2].toString();
            if (object[0] == "table" && (!isSqlitesOwn || name == "sqlite_sequence"))
                m_tables << name;
        }
        // SQLite writes to it while the others are filled, so it goes last.
        if (m_tables.removeOne("sqlite_sequence"))
            m_tables << "sqlite_sequence";

        for (const QString pragma : {"PRAGMA application_id", "PRAGMA user_version"}) {
            const auto number = m_source.value(pragma);
            if (!number)
                return done(number);
            statements << pragma + " = " + number->toString();
        }
        return m_copy.runAll(statements << newSchemaCookie());
    }

    Result<> copyTheRest()
    {
        std::vector<Rows> rest;
        Result<> outcome = m_source.snapshot([&]() -> Result<> {
            if (m_source.value("PRAGMA user_version").value_or(QVariant()) !=
                m_copy.value("PRAGMA user_version").value_or(QVariant()))
                return failure(m_source.replaced());
            for (const QString& table : m_tables) {
                auto rows = growingTables.contains(table) ? readOn(table, -1) : readWhole(table);
                if (!rows)
                    return done(rows);
                rest.push_back(std::move(*rows));
            }
            return {};
        });
        for (int index = 0; outcome && index < m_tables.size(); ++index) {
            if (m_tables[index] == "sqlite_sequence")
                outcome = done(m_copy.run("DELETE FROM sqlite_sequence"));
            outcome = outcome.and_then([&] { return insert(m_tables[index], rest[index]); });
        }
        return outcome;
    }

    Database& m_source;
    Database& m_copy;
    QStringList m_tables;
    std::map<QString, qint64> m_lastRead;
};

Result<> writeDraft(Database& source, const QString& draft, const CopyOptions& options)
{
    const auto opened = Database::open(draft, Database::Access::ReadWrite, {});
    if (!opened)
        return done(opened);
    Database& copy = **opened;
    // A draft that is cut off is thrown away, so it needs no journal. Its one commit puts it on the disk.
    return copy.runAll({"PRAGMA journal_mode = MEMORY", "PRAGMA foreign_keys = OFF"})
        .and_then([&] { return copy.transaction([&] { return Copier(source, copy).run(options); }); })
        .and_then([&] { return copy.checkIntegrity(); });
}

/// SQLite would play a journal back into any file that took its database's name.
Result<> clearJournals(const QString& path)
{
    // The earlier database is mended first, so that it is still whole if it is not replaced after all.
    if (QFileInfo::exists(path) && QFileInfo::exists(journalOf(path))) {
        const auto mended = Database::open(path, Database::Access::ReadWrite, std::chrono::seconds(1))
                                .and_then([](const std::unique_ptr<Database>& earlier) {
                                    return earlier->transaction([] { return Result<>(); });
                                });
        if (!mended && (mended.error().fault == Fault::Busy || mended.error().fault == Fault::Unwritable))
            return mended;
    }
    for (const char* suffix : {"-journal", "-wal"}) {
        if (QFile journal(path + suffix); journal.exists() && !journal.remove())
            return failure(writeError(journal.fileName(), journal.errorString()));
    }
    return {};
}

} // namespace

Result<> copyDatabase(Database& database, const QString& destination, const CopyOptions& options)
{
    if (QFileInfo(destination) == QFileInfo(database.path()) && QFileInfo::exists(destination))
        return failure(local.tr("That is the library itself. Choose another name."),
                       QDir::toNativeSeparators(destination));
    const QString target = followLinks(destination);
    if (auto replaceable = checkPlainFile(target); !replaceable)
        return replaceable;
    if (const QFileInfo earlier(target); earlier.exists() && !earlier.isWritable())
        return failure(local.tr("The file is read-only."), QDir::toNativeSeparators(destination), Fault::Unwritable);

    const QString draft = target + u'.' + QUuid::createUuid().toString(QUuid::Id128) + ".part";
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    if (QFile probe(draft); !probe.open(QIODevice::WriteOnly))
        return failure(writeError(destination, probe.errorString()));
    if (QFileInfo::exists(target))
        QFile::setPermissions(draft, QFile::permissions(target));

    return writeDraft(database, draft, options)
        .map_error([&](Error error) {
            // A full disk is the copy's trouble, and damage is the library's.
            error.place = QDir::toNativeSeparators(error.fault == Fault::Unwritable ? destination : database.path());
            return error;
        })
        .and_then([&] { return clearJournals(target); })
        .and_then([&] { return moveFile(draft, target); });
}

Result<> copyClosedDatabase(const QString& source, const QString& destination)
{
    QFile::remove(journalOf(destination));
    if (auto copied = copyFile(source, destination); !copied || !QFileInfo::exists(journalOf(source)))
        return copied;
    return copyFile(journalOf(source), journalOf(destination)).and_then([&] { return clearJournals(destination); });
}

} // namespace battlesheet
