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
    /// An empty one that has no file.
    static Result<std::unique_ptr<Database>> inMemory();
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }
    /// Hands it over from the calling thread. Only one thread may use it.
    void moveToThread(QThread* thread);

    /// Runs one statement, and returns the number of rows that it changed.
    Result<int> run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
    /// Runs each in turn, until one fails.
    Result<> runAll(const QStringList& statements);
    /// The first column of the first row, or an invalid variant if there is none.
    Result<QVariant> value(const QString& sql, const QVariantList& values = {});

    /// All of `work` is on disk when this returns, or none of it is. An inner call joins the outer one.
    Result<> transaction(const std::function<Result<>()>& work);
    /// All that `work` reads is of one moment. It must not write, and holds up every writer, so it must be brief.
    Result<> snapshot(const std::function<Result<>()>& work);

    /// The version of the schema, once it has been said. From then on a file of another version counts as `replaced`.
    std::optional<int> format() const { return m_format; }
    void expectFormat(int format) { m_format = format; }
    /// From now on every transaction fails with this error.
    void refuseWrites(Error why) { m_refusal = std::move(why); }

    /// Reads every page.
    Result<> checkIntegrity();
    /// An error about this file.
    Error error(Fault fault, const QString& cause) const;
    Error damaged() const;
    Error replaced() const;
    Error readOnly() const;

private:
    explicit Database(QString path);
    Result<> connect(const QString& options);
    Result<> runBetween(const QString& begin, const std::function<Result<>()>& work);
    Result<> checkFormat();
    Error errorOf(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    bool m_inTransaction = false;
    std::optional<int> m_format;
    std::optional<Error> m_refusal;
};

/// Where SQLite keeps what it needs to take back a write that is under way.
QString journalOf(const QString& path);

/// Drops a result's value and keeps its error.
template <class Value>
Result<> done(const Result<Value>& result)
{
    return result ? Result<>() : failure(result.error());
}

} // namespace battlesheet
