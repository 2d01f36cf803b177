#pragma once

#include "battle/Effect.h"
#include "store/Checksum.h"
#include "store/Database.h"

#include <QDateTime>

#include <vector>

namespace battlesheet {

enum class SessionId : qint64 {};
enum class Outcome { Open, FirstSideWon, SecondSideWon, Draw };

/// The part of a summary that play changes.
struct Progress {
    /// The one in play, or once there is a result, the last in which a half-bound ended.
    int bound = 1;
    int actions = 0;
    Outcome outcome = Outcome::Open;
    /// Why it has that outcome.
    ResultCause ending = ResultCause::Beaten;
    QString reason;

    bool operator==(const Progress&) const = default;
};

/// All that a list of sessions shows.
struct SessionSummary {
    SessionId id{};
    /// The same in every library that the session is copied to.
    QString uuid;
    QString title;
    bool deleted = false;
    QDateTime started;
    QDateTime played;
    QString rules;
    QString rulesName;
    std::array<QString, 2> sides;
    QString players;
    Progress progress;
    /// The length of the log, with every undo and redo.
    int logRows = 0;
    bool hidesSheets = false;
};

struct SessionQuery {
    enum class Order { Id, Title, Date, Rules, Sides, Players, Bound, Result };

    Order order = Order::Id;
    bool descending = false;
    /// Looked for in the title, rules, sides and players.
    QString search;
    /// Lists the bin instead.
    bool deleted = false;
    int offset = 0;
    int limit = -1;
};

/// The rows of the sessions in a library. It knows nothing of what a log means.
class SessionStore {
public:
    explicit SessionStore(Database& database) : m_database(database) {}

    /// Stores a whole session at once, under a new id.
    Result<SessionId> add(const SessionSummary& summary, const QByteArray& scenario,
                          const std::vector<LogRow>& log) const;
    /// Fails as `Stale` unless the log is still `logRows` long, and as `Replaced` unless those rows are the `known`
    /// ones.
    Result<> append(SessionId id, int logRows, const LogRow& row, Progress progress,
                    std::optional<Checksum> known = {}) const;

    Result<std::vector<SessionSummary>> list(const SessionQuery& query = {}) const;
    Result<SessionSummary> summary(SessionId id) const;
    Result<std::optional<SessionId>> newest() const;
    Result<std::optional<SessionId>> withUuid(const QString& uuid) const;
    Result<QByteArray> scenario(SessionId id) const;
    /// The log after its first `after` rows. A row that is missing or altered is damage. It fails as `Replaced` unless
    /// those first rows are the `known` ones.
    Result<std::vector<LogRow>> log(SessionId id, int after = 0, std::optional<Checksum> known = {}) const;

    Result<> rename(SessionId id, const QString& title) const;
    Result<> setPlayers(SessionId id, const QString& players) const;
    Result<> setHidesSheets(SessionId id, bool hides) const;
    Result<> setDeleted(SessionId id, bool deleted) const;

    /// Gives a checksum to each scenario from format 1, and to the last row of its log, which covers the rest.
    Result<> addChecksums() const;

private:
    Result<std::vector<SessionSummary>> select(const QString& clauses, const QVariantList& values) const;
    Result<> insertRow(SessionId id, int number, const LogRow& row, Checksum checksum) const;
    /// That of the scenario and the first `rows` of the log. It fails as `Replaced` if it is not the `known` one.
    Result<Checksum> checksumAt(SessionId id, int rows, std::optional<Checksum> known) const;
    /// The rows after `after`, up to `last`, as far as they are in sequence. Each is checked, carrying on from
    /// `before`.
    Result<std::vector<LogRow>> readRows(SessionId id, int after, int last, Checksum before) const;
    /// What a statement reads a checksum from.
    QString checksumColumn() const;

    Database& m_database;
};

} // namespace battlesheet
