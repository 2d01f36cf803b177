#include "store/Database.h"

#include "text/Tr.h"

#include <QDir>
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
    QSqlDatabase& database = opened->m_database;
    if (!database.isValid())
        return failure(Tr::tr("Qt's SQLite driver is not installed."), {}, Fault::Unreadable);
    database.setDatabaseName(opened->m_path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(patience.count()) +
                               (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!database.open())
        return failure(opened->error(Fault::Unreadable, Tr::tr("The file cannot be opened or created there.")));

    // The rollback journal stays: a library copied to a stick without its WAL file would silently lose actions.
    for (const QString pragma : {"foreign_keys = ON", "trusted_schema = OFF", "synchronous = FULL"}) {
        if (const auto set = opened->run("PRAGMA " + pragma); !set)
            return failure(set.error());
    }
    return opened;
}

Result<int> Database::run(const QString& sql, const QVariantList& values, const RowReader& readRow)
{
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

Result<QVariant> Database::value(const QString& sql, const QVariantList& values)
{
    std::optional<QVariant> first;
    const auto keepFirst = [&](const QSqlQuery& row) { first = first.value_or(row.value(0)); };
    return run(sql, values, keepFirst).map([&](int) { return first.value_or(QVariant()); });
}

Result<> Database::transaction(const std::function<Result<>()>& work)
{
    if (m_inTransaction)
        return work();
    if (const auto begun = run("BEGIN IMMEDIATE"); !begun)
        return done(begun);
    m_inTransaction = true;
    Result<> outcome = work().and_then([this] { return done(run("COMMIT")); });
    m_inTransaction = false;
    // After a full disk SQLite has rolled back already, so this may fail and no harm done.
    if (!outcome)
        std::ignore = run("ROLLBACK");
    return outcome;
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
    return error(Fault::Damaged, Tr::tr("The file is damaged. It has been left as it is."));
}

Error Database::errorOf(const QSqlError& failed) const
{
    const int code = failed.nativeErrorCode().toInt() & 0xff;
    if (code == Busy || code == Locked)
        return error(Fault::Busy, Tr::tr("Another program has locked the library."));
    if (!QFileInfo::exists(m_path))
        return error(Fault::Unwritable, Tr::tr("The library has been moved or removed."));
    switch (code) {
    case Full: return error(Fault::Unwritable, Tr::tr("The disk is full."));
    case Io: return error(Fault::Unwritable, Tr::tr("The disk is full or failing."));
    case Permission:
    case ReadOnly:
    case CannotOpen:
        return error(Fault::Unwritable, Tr::tr("The library or its folder is read-only, or it has been replaced."));
    case NotADatabase:
    default: return damaged();
    }
}

} // namespace battlesheet
