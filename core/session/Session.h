#pragma once

#include "battle/Resolve.h"
#include "battle/Scenario.h"
#include "history/ActionIds.h"
#include "history/History.h"
#include "session/LogRecord.h"
#include "store/Library.h"

#include <QObject>

#include <map>

namespace battlesheet {

/// One open battle, and the front door for both programs. Every change is committed, then made in memory, then
/// signalled: what a player sees is on disk, and a failure changes nothing.
class Session : public QObject {
    Q_OBJECT

public:
    /// Stores a new session, with any actions that it begins with. The library must outlive it.
    static Result<std::unique_ptr<Session>> start(Library& library, Scenario scenario, const Entries& played = {});
    static Result<std::unique_ptr<Session>> open(Library& library, SessionId id);

    Library& library() const { return m_library; }
    SessionId id() const { return m_id; }
    /// As the battle began, with its own copy of the rules, and under its present title.
    const Scenario& scenario() const { return m_scenario; }
    QString title() const { return QString::fromStdString(m_scenario.title); }
    std::int64_t seed() const { return m_scenario.seed.value_or(0); }
    const History& history() const { return m_history; }
    const Battle& battle() const { return m_history.battle(); }
    /// As a list of sessions shows it.
    Progress progress() const;
    /// The length of the log as far as it has been read, with every undo and redo.
    int logRows() const { return m_logRows; }
    const ActionIds& ids() const { return m_ids; }
    /// The seat's action that was last taken out of the log, unless it has played since. It may be null.
    std::shared_ptr<const Entry> takenBackFrom(int seat) const;

    /// Plays an action on the battle as it now stands in the library. The app throws and chooses what is not given.
    Result<> play(const Request& request);
    /// Stores an action that was resolved on `battle()`. It fails as `Stale` if another program has played since, or if
    /// the same dice and choices would now do something else. What `alongside` writes is stored with it, or neither is.
    Result<> commit(const Action& action, const Resolution& resolution, const std::function<Result<>()>& alongside = {},
                    const std::optional<Author>& by = {}, ActionId id = ActionId::None);
    Result<> undo(const std::function<Result<>()>& alongside = {});
    Result<> redo(const std::function<Result<>()>& alongside = {});
    /// Keeps the first `keep` actions and puts `entries` in the place of the rest, as one step. The log keeps both.
    Result<> correct(int keep, const Entries& entries, const std::function<Result<>()>& alongside = {});
    /// Writes something that belongs with the battle and is not in its log. It fails as a commit would, if the library
    /// has moved on or been replaced.
    Result<> storeBeside(const std::function<Result<>()>& work);
    Result<> rename(const QString& title);
    bool hidesSheets() const { return m_scenario.hidesSheets; }
    Result<> setHidesSheets(bool hides);

    /// Takes in what other programs have played since. It fails as `Replaced` if the library no longer holds this
    /// battle.
    Result<> refresh();

signals:

    void changed(const battlesheet::Step& step);
    /// After the last of the changes that came together. Work that reads the whole log belongs here.
    void settled();
    void renamed();

private:
    Session(Library& library, SessionId id, Scenario scenario, const Battle& start);
    Result<> store(const Action& action, const Resolution& resolution, const std::function<Result<>()>& alongside,
                   const std::optional<Author>& by = {}, ActionId id = ActionId::None);
    Result<> write(const LogRecord& record, const std::function<Result<>()>& alongside = {});
    Result<> take(const LogRecord& record, Checksum checksum);
    void announce(LogRecord::Kind kind, Step step, Checksum checksum);

    Library& m_library;
    SessionId m_id;
    Scenario m_scenario;
    History m_history;
    ActionIds m_ids;
    std::map<int, std::shared_ptr<const Entry>> m_takenBack;
    int m_logRows = 0;
    /// Of the scenario and those rows.
    Checksum m_checksum{};
};

/// Its result, or else its bound.
QString standingText(const SessionSummary& summary);

/// Its result with the reason, or that it has none yet.
QString resultText(const SessionSummary& summary);

/// Tries again for as long as other programs get their actions in first, each time on the battle as it then stands.
Result<> onLatest(Session& session, const std::function<Result<>()>& attempt);

} // namespace battlesheet
