#pragma once

#include "history/FightDraft.h"
#include "session/Session.h"
#include "store/FightStore.h"
#include "text/Language.h"

#include <QObject>

#include <map>

namespace battlesheet {

/// Every half-finished action of a session, which players call the open fights. Each is stored as it goes, and worked
/// out again whenever the battle moves. They count in the order in which they finish, so the log is always a game that
/// one umpire could have played. As in `Session`, a change is stored first, and a failure changes nothing.
///
/// Players reach it only through `PlayerCommands`.
class OpenFights : public QObject {
    Q_OBJECT

public:
    /// One that was abandoned, or that the rules have since refused. It can be brought back.
    struct Closed {
        FightDraft draft;
        std::optional<Refusal> reason;
        /// The name of whoever abandoned it, if he was at a phone.
        std::string by;
    };

    /// Where one step has left an action.
    struct Advance {
        ActionId id{};
        /// As it goes into the log. Null while it is still open.
        std::shared_ptr<const Entry> entry;
        /// The battle straight after it.
        std::optional<Battle> after;
    };

    /// Written in the same transaction as the step.
    using Alongside = std::function<Result<>(const Advance&)>;

    /// The session must outlive it. Call `refresh` to read what is stored.
    explicit OpenFights(Session& session, QObject* parent = nullptr);

    Session& session() const { return m_session; }
    const std::map<ActionId, WorkedFight>& open() const { return m_open; }
    const std::map<ActionId, Closed>& closed() const { return m_closed; }
    const WorkedFight* find(ActionId id) const;
    /// The battle that a draft is played in: the present one, or for a finished action that is being changed its own.
    Battle battleFor(const FightDraft& draft) const;

    const Habits& habits() const { return m_habits; }
    void setHabits(const Habits& habits);
    /// The die that the app throws for a row.
    Throw appThrowFor(ActionId id, const Battle& battle, const ThrowPrompt& prompt, const QuestionKey& key) const;

    /// Takes a draft as far as it goes. The app throws and chooses as the habits say, and if nothing is left to ask
    /// the action goes into the log. It fails as `Stale` if another program has got a step in first.
    Result<Advance> advance(const FightDraft& draft, const Language& language, const Alongside& alongside);
    /// Keeps a draft open as it is, and throws nothing.
    Result<Advance> hold(const FightDraft& draft, const Language& language, const Alongside& alongside);
    Result<> abandon(ActionId id, const std::string& by, const std::function<Result<>()>& alongside);

    /// Takes in what is stored, and what other programs have done to it.
    Result<> refresh();

signals:
    void opened(battlesheet::ActionId id);
    /// By an answer, or because the battle has moved under it.
    void changed(battlesheet::ActionId id);
    /// Its action is in the log.
    void finished(battlesheet::ActionId id);
    /// Abandoned or refused, or ended by another program.
    void dropped(battlesheet::ActionId id);
    void habitsChanged();

private:
    FightStore store() const { return {m_session.library().database(), m_session.id()}; }
    Result<> checkUnchanged() const;
    Result<Advance> keepOpen(WorkedFight worked, const Language& language, const Alongside& alongside);
    Result<Advance> finish(const WorkedFight& worked, const Language& language, const Alongside& alongside);
    void name(FightDraft& draft) const;
    Result<> write(const Closed& fight, bool isClosed, const std::function<Result<>()>& alongside);
    void forget(ActionId id);
    void noteClosed(const Closed& closed);
    /// Works a stored draft out on the battle as it is, and closes it if the rules refuse it.
    void take(const FightDraft& draft);
    void workAllOutAgain();

    Session& m_session;
    Habits m_habits;
    std::map<ActionId, WorkedFight> m_open;
    std::map<ActionId, Closed> m_closed;
    /// As last read or written.
    std::map<FightRow, QByteArray> m_stored;
    std::map<ActionId, FightRow> m_rows;
    /// The one whose action is being committed.
    std::optional<ActionId> m_finishing;
};

} // namespace battlesheet
