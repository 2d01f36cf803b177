#include "store/SessionStore.h"

#include "store/Timestamp.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

const QStringList outcomeWords{"open", "first", "second", "draw"};

QString wordOf(Outcome outcome)
{
    return outcomeWords[qToUnderlying(outcome)];
}

SessionSummary summaryOf(const QSqlQuery& row)
{
    const auto text = [&](int column) { return row.value(column).toString(); };
    const auto outcome = static_cast<Outcome>(std::max<qsizetype>(0, outcomeWords.indexOf(text(13))));
    return {.id = SessionId{row.value(0).toLongLong()},
            .uuid = text(1),
            .title = text(2),
            .deleted = !row.isNull(3),
            .started = timeOf(row.value(4)),
            .played = timeOf(row.value(5)),
            .rules = text(6),
            .rulesName = text(7),
            .sides = {text(8), text(9)},
            .players = text(10),
            .progress = {row.value(11).toInt(), row.value(12).toInt(), outcome},
            .logRows = row.value(14).toInt()};
}

QString columnOf(SessionQuery::Order order)
{
    static const QStringList columns{"id",
                                     "title COLLATE NOCASE",
                                     "started",
                                     "rules_name COLLATE NOCASE",
                                     "first_side COLLATE NOCASE",
                                     "players COLLATE NOCASE",
                                     "bound",
                                     "result"};
    return columns[qToUnderlying(order)];
}

/// A GLOB pattern that finds the text in any letter case. SQLite's own LIKE folds only ASCII.
QString anyCasePattern(const QString& text)
{
    QString pattern = "*";
    for (const QChar each : text) {
        if (each.toLower() != each.toUpper() || QStringView(u"*?[").contains(each))
            pattern += QString(u'[') + each.toLower() + each.toUpper() + u']';
        else
            pattern += each;
    }
    return pattern + u'*';
}

std::optional<SessionId> idIn(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(SessionId{value.toLongLong()});
}

} // namespace

Result<SessionId> SessionStore::add(const SessionSummary& summary, const QByteArray& scenario,
                                    const std::vector<LogRow>& log) const
{
    SessionId id{};
    const auto insertSummary = [&] {
        return m_database.run("INSERT INTO sessions (uuid, title, started, played, rules, rules_name, first_side, "
                              "second_side, players, bound, actions, result, log_rows) "
                              "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                              {summary.uuid, summary.title, timestamp(summary.started), timestamp(summary.played),
                               summary.rules, summary.rulesName, summary.sides[0], summary.sides[1], summary.players,
                               summary.progress.bound, summary.progress.actions, wordOf(summary.progress.outcome),
                               static_cast<int>(log.size())});
    };
    const auto insertAll = [&]() -> Result<> {
        const auto row = insertSummary().and_then([&](int) { return m_database.value("SELECT last_insert_rowid()"); });
        if (!row)
            return done(row);
        id = SessionId{row->toLongLong()};
        Result<> stored = done(
            m_database.run("INSERT INTO scenarios (session, body) VALUES (?, ?)", {*row, QString::fromUtf8(scenario)}));
        for (int number = 1; stored && number <= std::ssize(log); ++number)
            stored = insertRow(id, number, log[number - 1]);
        return stored;
    };
    return m_database.transaction(insertAll).map([&] { return id; });
}

Result<> SessionStore::insertRow(SessionId id, int number, const LogRow& row) const
{
    return done(m_database.run("INSERT INTO log (session, number, kind, time, body) VALUES (?, ?, ?, ?, ?)",
                               {qToUnderlying(id), number, row.kind, row.time, QString::fromUtf8(row.body)}));
}

Result<> SessionStore::append(SessionId id, int logRows, const LogRow& row, Progress progress) const
{
    return m_database.transaction([&] {
        return m_database
            .run("UPDATE sessions SET played = ?, bound = ?, actions = ?, result = ?, log_rows = log_rows + 1 "
                 "WHERE id = ? AND log_rows = ?",
                 {row.time, progress.bound, progress.actions, wordOf(progress.outcome), qToUnderlying(id), logRows})
            .and_then([&](int changed) -> Result<> {
                if (changed == 1)
                    return insertRow(id, logRows + 1, row);
                return failure(Tr::tr("Another window has just changed this battle. Look at it, then try again."), {},
                               Fault::Stale);
            });
    });
}

Result<std::vector<SessionSummary>> SessionStore::select(const QString& clauses, const QVariantList& values) const
{
    std::vector<SessionSummary> found;
    return m_database
        .run("SELECT id, uuid, title, deleted, started, played, rules, rules_name, first_side, second_side, players, "
             "bound, actions, result, log_rows FROM sessions " +
                 clauses,
             values, [&](const QSqlQuery& row) { found.push_back(summaryOf(row)); })
        .map([&](int) { return std::move(found); });
}

Result<std::vector<SessionSummary>> SessionStore::list(const SessionQuery& query) const
{
    const QString direction = query.descending ? " DESC" : "";
    return select("WHERE (deleted IS NOT NULL) = ? AND "
                  "title || ' ' || rules_name || ' ' || first_side || ' ' || second_side || ' ' || players GLOB ? "
                  "ORDER BY " +
                      columnOf(query.order) + direction + ", id" + direction + " LIMIT ? OFFSET ?",
                  {query.deleted, anyCasePattern(query.search), query.limit, query.offset});
}

Result<SessionSummary> SessionStore::summary(SessionId id) const
{
    return select("WHERE id = ?", {qToUnderlying(id)})
        .and_then([id](const std::vector<SessionSummary>& found) -> Result<SessionSummary> {
            if (found.empty())
                return failure(fill(Tr::tr("The library has no session %1."), QString::number(qToUnderlying(id))));
            return found.front();
        });
}

Result<std::optional<SessionId>> SessionStore::newest() const
{
    return m_database.value("SELECT id FROM sessions WHERE deleted IS NULL ORDER BY id DESC LIMIT 1").map(idIn);
}

Result<std::optional<SessionId>> SessionStore::withUuid(const QString& uuid) const
{
    return m_database.value("SELECT id FROM sessions WHERE uuid = ?", {uuid}).map(idIn);
}

Result<QByteArray> SessionStore::scenario(SessionId id) const
{
    return m_database.value("SELECT body FROM scenarios WHERE session = ?", {qToUnderlying(id)})
        .map([](const QVariant& body) { return body.toByteArray(); });
}

Result<std::vector<LogRow>> SessionStore::log(SessionId id, int after) const
{
    std::vector<LogRow> rows;
    int expected = 0;
    bool inSequence = true;
    const auto read = [&](const QSqlQuery& row) {
        expected = row.value(0).toInt();
        if (row.isNull(1))
            return;
        rows.push_back({row.value(2).toString(), row.value(3).toString(), row.value(4).toByteArray()});
        inSequence = inSequence && row.value(1).toInt() == after + std::ssize(rows);
    };
    // One statement, so that the count and the rows are of the same moment.
    const auto ran = m_database.run("SELECT log_rows, number, kind, time, CAST(body AS BLOB) FROM sessions "
                                    "LEFT JOIN log ON session = id AND number > ? WHERE id = ? ORDER BY number",
                                    {after, qToUnderlying(id)}, read);
    if (!ran)
        return failure(ran.error());
    if (!inSequence || expected != after + std::ssize(rows))
        return failure(Tr::tr("Part of the log is missing."), {}, Fault::Damaged);
    return rows;
}

Result<> SessionStore::rename(SessionId id, const QString& title) const
{
    return done(m_database.run("UPDATE sessions SET title = ? WHERE id = ?", {title, qToUnderlying(id)}));
}

Result<> SessionStore::setDeleted(SessionId id, bool deleted) const
{
    return done(m_database.run("UPDATE sessions SET deleted = ? WHERE id = ?",
                               {deleted ? timestamp() : QVariant(), qToUnderlying(id)}));
}

} // namespace battlesheet
