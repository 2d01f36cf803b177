#include "store/SessionStore.h"

#include "store/Timestamp.h"
#include "text/Language.h"
#include "text/StoredWords.h"

namespace battlesheet {
namespace {

const QStringList outcomeWords{"open", "first", "second", "draw"};

QString wordOf(Outcome outcome)
{
    return outcomeWords[qToUnderlying(outcome)];
}

ResultCause endingNamed(const QString& word)
{
    const auto words = wordsOf(ResultCause{});
    const auto found = std::ranges::find_if(words, [&](const char* each) { return word == QLatin1String(each); });
    return found == words.end() ? ResultCause::Beaten : static_cast<ResultCause>(found - words.begin());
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
            .progress = {row.value(11).toInt(), row.value(12).toInt(), outcome, endingNamed(text(15)), text(16)},
            .logRows = row.value(14).toInt(),
            .hidesSheets = row.value(17).toBool()};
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

Error staleError()
{
    return {local.tr("Another window has just changed this battle. Look at it, then try again."), {}, Fault::Stale};
}

Error missingRowsError()
{
    return {local.tr("Part of the log is missing."), {}, Fault::Damaged};
}

bool contradicts(const QVariant& stored, Checksum checksum)
{
    return !stored.isNull() && Checksum{stored.toLongLong()} != checksum;
}

Error alteredError(const QString& place)
{
    return {local.tr("What is stored has been altered, and no longer fits its checksum."), place, Fault::Damaged};
}

} // namespace

Result<SessionId> SessionStore::add(const SessionSummary& summary, const QByteArray& scenario,
                                    const std::vector<LogRow>& log) const
{
    SessionId id{};
    const auto insertSummary = [&] {
        return m_database.run("INSERT INTO sessions (uuid, title, started, played, rules, rules_name, first_side, "
                              "second_side, players, bound, actions, result, log_rows, ending, reason, hides_sheets) "
                              "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, ''), ?)",
                              {summary.uuid, summary.title, timestamp(summary.started), timestamp(summary.played),
                               summary.rules, summary.rulesName, summary.sides[0], summary.sides[1], summary.players,
                               summary.progress.bound, summary.progress.actions, wordOf(summary.progress.outcome),
                               static_cast<int>(log.size()), wordFor(summary.progress.ending), summary.progress.reason,
                               summary.hidesSheets});
    };
    const auto insertAll = [&]() -> Result<> {
        const auto row = insertSummary().and_then([&](int) { return m_database.value("SELECT last_insert_rowid()"); });
        if (!row)
            return done(row);
        id = SessionId{row->toLongLong()};
        Checksum checksum = checksumOf(scenario);
        Result<> stored = done(m_database.run("INSERT INTO scenarios (session, body, checksum) VALUES (?, ?, ?)",
                                              {*row, QString::fromUtf8(scenario), qToUnderlying(checksum)}));
        for (int number = 1; stored && number <= std::ssize(log); ++number) {
            checksum = checksumAfter(checksum, log[number - 1]);
            stored = insertRow(id, number, log[number - 1], checksum);
        }
        return stored;
    };
    return m_database.transaction(insertAll).map([&] { return id; });
}

Result<> SessionStore::insertRow(SessionId id, int number, const LogRow& row, Checksum checksum) const
{
    return done(m_database.run(
        "INSERT INTO log (session, number, kind, time, body, checksum) VALUES (?, ?, ?, ?, ?, ?)",
        {qToUnderlying(id), number, row.kind, row.time, QString::fromUtf8(row.body), qToUnderlying(checksum)}));
}

Result<> SessionStore::append(SessionId id, int logRows, const LogRow& row, Progress progress,
                              std::optional<Checksum> known) const
{
    return m_database.transaction([&]() -> Result<> {
        const auto changed = m_database.run(
            "UPDATE sessions SET played = ?, bound = ?, actions = ?, result = ?, ending = ?, reason = coalesce(?, ''), "
            "log_rows = log_rows + 1 WHERE id = ? AND log_rows = ?",
            {row.time, progress.bound, progress.actions, wordOf(progress.outcome), wordFor(progress.ending),
             progress.reason, qToUnderlying(id), logRows});
        if (!changed)
            return done(changed);
        if (*changed == 0 && !known)
            return failure(staleError());
        return checksumAt(id, logRows, known).and_then([&](Checksum before) {
            return *changed == 0 ? failure(staleError()) : insertRow(id, logRows + 1, row, checksumAfter(before, row));
        });
    });
}

Result<std::vector<SessionSummary>> SessionStore::select(const QString& clauses, const QVariantList& values) const
{
    std::vector<SessionSummary> found;
    return m_database
        .run("SELECT id, uuid, title, deleted, started, played, rules, rules_name, first_side, second_side, players, "
             "bound, actions, result, log_rows, " +
                 QString(m_database.format() == 1 ? "NULL, NULL" : "ending, reason") +
                 (m_database.format().value_or(3) < 3 ? ", 0" : ", hides_sheets") + " FROM sessions " + clauses,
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
                return failure(local.say("The library has no session %1.", QString::number(qToUnderlying(id))));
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

QString SessionStore::checksumColumn() const
{
    return m_database.format() == 1 ? "NULL" : "checksum";
}

Result<QByteArray> SessionStore::scenario(SessionId id) const
{
    QByteArray body;
    QVariant stored;
    const auto read = [&](const QSqlQuery& row) {
        body = row.value(0).toByteArray();
        stored = row.value(1);
    };
    return m_database
        .run("SELECT CAST(body AS BLOB), " + checksumColumn() + " FROM scenarios WHERE session = ?",
             {qToUnderlying(id)}, read)
        .and_then([&](int) -> Result<QByteArray> {
            if (contradicts(stored, checksumOf(body)))
                return failure(alteredError("scenario"));
            return body;
        });
}

Result<Checksum> SessionStore::checksumAt(SessionId id, int rows, std::optional<Checksum> known) const
{
    const QString select = "SELECT " + checksumColumn();
    const auto stored =
        rows == 0 ? m_database.value(select + " FROM scenarios WHERE session = ?", {qToUnderlying(id)})
                  : m_database.value(select + " FROM log WHERE session = ? AND number = ?", {qToUnderlying(id), rows});
    if (!stored)
        return failure(stored.error());

    Checksum checksum{stored->toLongLong()};
    if (stored->isNull()) {
        // The row is from format 1, or is not there.
        const auto start = scenario(id).map(checksumOf);
        const auto earlier = start.and_then([&](Checksum first) { return readRows(id, 0, rows, first); });
        if (!earlier)
            return failure(earlier.error());
        if (std::ssize(*earlier) < rows)
            return failure(known ? m_database.replaced() : missingRowsError());
        checksum = rows == 0 ? *start : earlier->back().checksum;
    }
    if (known && checksum != *known)
        return failure(m_database.replaced());
    return checksum;
}

Result<std::vector<LogRow>> SessionStore::readRows(SessionId id, int after, int last, Checksum before) const
{
    std::vector<LogRow> rows;
    std::optional<int> altered;
    const auto read = [&](const QSqlQuery& stored) {
        const int number = stored.value(0).toInt();
        if (altered || number != after + std::ssize(rows) + 1)
            return;
        LogRow row{stored.value(1).toString(), stored.value(2).toString(), stored.value(3).toByteArray()};
        before = row.checksum = checksumAfter(before, row);
        if (contradicts(stored.value(4), row.checksum))
            altered = number;
        rows.push_back(std::move(row));
    };
    const auto ran = m_database.run("SELECT number, kind, time, CAST(body AS BLOB), " + checksumColumn() +
                                        " FROM log WHERE session = ? AND number > ? AND number <= ? ORDER BY number",
                                    {qToUnderlying(id), after, last}, read);
    if (!ran)
        return failure(ran.error());
    if (altered)
        return failure(alteredError(local.say("log row %1", *altered)));
    return rows;
}

Result<std::vector<LogRow>> SessionStore::log(SessionId id, int after, std::optional<Checksum> known) const
{
    std::vector<LogRow> rows;
    const auto read = [&]() -> Result<> {
        auto later = checksumAt(id, after, known).and_then([&](Checksum before) {
            return readRows(id, after, std::numeric_limits<int>::max(), before);
        });
        if (!later)
            return done(later);
        rows = std::move(*later);
        return m_database.value("SELECT log_rows FROM sessions WHERE id = ?", {qToUnderlying(id)})
            .and_then([&](const QVariant& length) {
                return length.toInt() == after + std::ssize(rows) ? Result<>() : failure(missingRowsError());
            });
    };
    return m_database.snapshot(read).map([&] { return std::move(rows); });
}

Result<> SessionStore::addChecksums() const
{
    const auto sessions = select({}, {});
    if (!sessions)
        return done(sessions);
    for (const SessionSummary& session : *sessions) {
        const qint64 id = qToUnderlying(session.id);
        const auto stored =
            checksumAt(session.id, 0, {})
                .and_then([&](Checksum first) {
                    return m_database.run("UPDATE scenarios SET checksum = ? WHERE session = ?",
                                          {qToUnderlying(first), id});
                })
                .and_then([&](int) { return checksumAt(session.id, session.logRows, {}); })
                .and_then([&](Checksum last) {
                    return m_database.run("UPDATE log SET checksum = ? WHERE session = ? AND number = ?",
                                          {qToUnderlying(last), id, session.logRows});
                });
        // A session that is damaged already must not keep the others from being upgraded.
        if (!stored && stored.error().fault != Fault::Damaged)
            return done(stored);
    }
    return {};
}

Result<> SessionStore::rename(SessionId id, const QString& title) const
{
    return done(m_database.run("UPDATE sessions SET title = ? WHERE id = ?", {title, qToUnderlying(id)}));
}

Result<> SessionStore::setPlayers(SessionId id, const QString& players) const
{
    return done(
        m_database.run("UPDATE sessions SET players = coalesce(?, '') WHERE id = ?", {players, qToUnderlying(id)}));
}

Result<> SessionStore::setHidesSheets(SessionId id, bool hides) const
{
    return done(m_database.run("UPDATE sessions SET hides_sheets = ? WHERE id = ?", {hides, qToUnderlying(id)}));
}

Result<> SessionStore::setDeleted(SessionId id, bool deleted) const
{
    return done(m_database.run("UPDATE sessions SET deleted = ? WHERE id = ?",
                               {deleted ? timestamp() : QVariant(), qToUnderlying(id)}));
}

} // namespace battlesheet
