#pragma once

#include "text/Error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace battlesheet {

/// One connection to one SQLite file, with errors as values in a player's words.
class Database {
public:
    enum class Access { ReadWrite, ReadOnly };
    /// Is handed each row of an answer.
    using RowReader = std::function<void(const QSqlQuery&)>;

    /// `patience` is how long to wait for another program's lock.
    static Result<std::unique_ptr<Database>> open(const QString& path, Access access,
                                                  std::chrono::milliseconds patience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }

    /// Runs one statement, and returns the number of rows that it changed.
    Result<int> run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
    /// The first column of the first row, or an invalid variant if there is none.
    Result<QVariant> value(const QString& sql, const QVariantList& values = {});

    /// All of `work` is on disk when this returns, or none of it is. An inner call joins the outer one.
    Result<> transaction(const std::function<Result<>()>& work);

    /// Reads every page.
    Result<> checkIntegrity();
    /// An error about this file.
    Error error(Fault fault, const QString& cause) const;
    Error damaged() const;

private:
    explicit Database(QString path);
    Error errorOf(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    bool m_inTransaction = false;
};

/// Drops a result's value and keeps its error.
template <class Value>
Result<> done(const Result<Value>& result)
{
    return result ? Result<>() : failure(result.error());
}

} // namespace battlesheet
