#include "store/Database.h"

#include "formats/Files.h"
#include "text/Language.h"

#include <QDir>
#include <QSqlDriver>
#include <QSqlError>

#include <atomic>

namespace battlesheet {
namespace {

/// SQLite's primary result codes.
enum Code {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Io = 10,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

} // namespace

Database::Database(QString path) : m_path(std::move(path))
{
    static std::atomic<int> connections;
    m_connection = "battlesheet-" + QString::number(++connections);
    m_database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
}

Database::~Database()
{
    m_prepared.clear();
    m_database = QSqlDatabase();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, Access access, std::chrono::milliseconds patience)
{
    std::unique_ptr<Database> opened(new Database(QFileInfo(path).absoluteFilePath()));
    return opened
        ->connect("QSQLITE_BUSY_TIMEOUT=" + QString::number(patience.count()) +
                  (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""))
        .map([&] { return std::move(opened); });
}

Result<std::unique_ptr<Database>> Database::inMemory()
{
    std::unique_ptr<Database> opened(new Database(":memory:"));
    return opened->connect({}).map([&] { return std::move(opened); });
}

void Database::moveToThread(QThread* thread)
{
    m_database.driver()->moveToThread(thread);
}

Result<> Database::connect(const QString& options)
{
    if (!m_database.isValid())
        return failure(local.tr("Qt's SQLite driver is not installed."), {}, Fault::Unreadable);
    m_database.setDatabaseName(m_path);
    m_database.setConnectOptions(options);
    if (!m_database.open())
        return failure(error(Fault::Unreadable, local.tr("The file cannot be opened or created there.")));

    // The rollback journal stays: a library copied to a stick without its WAL file would silently lose actions. A
    // commit is then the journal's removal, which only EXTRA puts on the disk. macOS syncs no further than the drive's
    // cache without fullfsync.
    return runAll({"PRAGMA foreign_keys = ON", "PRAGMA trusted_schema = OFF", "PRAGMA synchronous = EXTRA",
                   "PRAGMA fullfsync = ON"});
}

Result<int> Database::run(const QString& sql, const QVariantList& values, const RowReader& readRow)
{
    // SQLite trusts its cached pages while the file's count of changes is the same. A copy of the library that has been
    // played on just as far has that count too, so nothing is kept from one transaction to the next.
    if (!m_inTransaction)
        QSqlQuery(m_database).exec("PRAGMA shrink_memory");

    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            return failure(errorOf(query.lastError()));
        prepared = m_prepared.emplace(sql, std::move(query)).first;
    }

    QSqlQuery& query = prepared->second;
    for (int index = 0; const QVariant& each : values) {
        // Qt binds a null QString as NULL, and no caller means that.
        const bool nullText = each.typeId() == QMetaType::QString && each.toString().isNull();
        query.bindValue(index++, nullText ? QVariant(QString("")) : each);
    }
    if (query.exec()) {
        while (readRow && query.next())
            readRow(query);
    }
    const QSqlError failed = query.lastError();
    const int changed = query.numRowsAffected();
    // An unfinished statement would hold its lock against every other program.
    query.finish();
    if (failed.isValid())
        return failure(errorOf(failed));
    return changed;
}

Result<> Database::runAll(const QStringList& statements)
{
    for (const QString& statement : statements) {
        if (const auto ran = run(statement); !ran)
            return done(ran);
    }
    return {};
}

Result<QVariant> Database::value(const QString& sql, const QVariantList& values)
{
    std::optional<QVariant> first;
    const auto keepFirst = [&](const QSqlQuery& row) { first = first.value_or(row.value(0)); };
    return run(sql, values, keepFirst).map([&](int) { return first.value_or(QVariant()); });
}

Result<> Database::transaction(const std::function<Result<>()>& work)
{
    return m_refusal ? failure(*m_refusal) : runBetween("BEGIN IMMEDIATE", work);
}

Result<> Database::snapshot(const std::function<Result<>()>& work)
{
    return runBetween("BEGIN", work);
}

Result<> Database::runBetween(const QString& begin, const std::function<Result<>()>& work)
{
    if (m_inTransaction)
        return work();
    if (const auto begun = run(begin); !begun)
        return done(begun);
    m_inTransaction = true;
    Result<> outcome = checkFormat().and_then(work).and_then([this] { return done(run("COMMIT")); });
    m_inTransaction = false;
    // After a full disk SQLite has rolled back already, so this may fail and no harm done.
    if (!outcome)
        std::ignore = run("ROLLBACK");
    return outcome;
}

Result<> Database::checkFormat()
{
    if (!m_format)
        return {};
    return value("PRAGMA user_version").and_then([this](const QVariant& version) {
        return version.toInt() == m_format ? Result<>() : failure(replaced());
    });
}

Result<> Database::checkIntegrity()
{
    return value("PRAGMA integrity_check(1)").and_then([this](const QVariant& verdict) {
        return verdict.toString() == "ok" ? Result<>() : failure(damaged());
    });
}

Error Database::error(Fault fault, const QString& cause) const
{
    return {cause, QDir::toNativeSeparators(m_path), fault};
}

Error Database::damaged() const
{
    return error(Fault::Damaged, local.tr("The file is damaged. It has been left as it is."));
}

Error Database::replaced() const
{
    return error(Fault::Replaced,
                 local.tr("Another file has taken the library’s place, perhaps a backup. Try again opens it."));
}

Error Database::readOnly() const
{
    return error(Fault::Unwritable, local.tr("The library or its folder is read-only, or it has been replaced."));
}

Error Database::errorOf(const QSqlError& failed) const
{
    const int code = failed.nativeErrorCode().toInt() & 0xff;
    if (code == Busy || code == Locked)
        return error(Fault::Busy, local.tr("Another program has locked the library."));
    if (!QFileInfo::exists(m_path))
        return error(Fault::Unwritable, local.tr("The library has been moved or removed."));
    switch (code) {
    case Full: return error(Fault::Unwritable, local.tr("The disk is full."));
    case Io: return error(Fault::Unwritable, local.tr("The disk is full or failing."));
    case Permission:
    case ReadOnly:
    case CannotOpen: return readOnly();
    case NotADatabase:
    default: return damaged();
    }
}

QString journalOf(const QString& path)
{
    return followLinks(path) + "-journal";
}

} // namespace battlesheet
