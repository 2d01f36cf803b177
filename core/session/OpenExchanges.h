#pragma once

#include "history/ExchangeDraft.h"
#include "session/Session.h"
#include "store/ExchangeStore.h"
#include "text/Language.h"

#include <QObject>

#include <map>

namespace battlesheet {

/// Every half-finished action of a session, which players call the open fights. Each is stored as it goes, and worked
/// out again whenever the battle moves. They count in the order in which they finish, so the log is always a game that
/// one umpire could have played. As in `Session`, a change is stored first, and a failure changes nothing.
class OpenExchanges : public QObject {
    Q_OBJECT

public:
    /// One that was abandoned, or that the rules have since refused. It can be brought back.
    struct Closed {
        ExchangeDraft draft;
        std::optional<Refusal> reason;
    };

    /// Where one step has left an action.
    struct Advance {
        /// While it is still open.
        std::optional<ExchangeId> id;
        WorkedExchange worked;
    };

    /// Written in the same transaction as the step.
    using Alongside = std::function<Result<>(const Advance&)>;

    /// The session must outlive it. Call `refresh` to read what is stored.
    explicit OpenExchanges(Session& session, QObject* parent = nullptr);

    Session& session() const { return m_session; }
    /// Oldest first.
    const std::map<ExchangeId, WorkedExchange>& open() const { return m_open; }
    const std::map<ExchangeId, Closed>& closed() const { return m_closed; }
    const WorkedExchange* find(ExchangeId id) const;

    const Habits& habits() const { return m_habits; }
    void setHabits(const Habits& habits);
    /// The die that the app throws for a row.
    Throw appThrowFor(std::optional<ExchangeId> id, const Battle& battle, const ThrowPrompt& prompt,
                      const QuestionKey& key) const;

    /// Begins an action, or with an `id` takes an open one a step further. The app throws and chooses as the habits
    /// say. If nothing is left to ask, the action goes into the log. A refusal is put into `language`.
    Result<Advance> advance(std::optional<ExchangeId> id, const ExchangeDraft& draft, const Language& language = {},
                            const Alongside& alongside = {});
    Result<> abandon(ExchangeId id, const std::function<Result<>()>& alongside = {});
    Result<> bringBack(ExchangeId id, const Language& language = {});

    /// Takes in what is stored, and what other programs have done to it.
    Result<> refresh();

signals:
    void opened(battlesheet::ExchangeId id);
    /// By an answer, or because the battle has moved under it.
    void changed(battlesheet::ExchangeId id);
    /// Its action is the last in the log.
    void finished(battlesheet::ExchangeId id);
    /// Abandoned or refused, or ended by another program.
    void dropped(battlesheet::ExchangeId id);
    void habitsChanged();

private:
    ExchangeStore store() const { return {m_session.library().database(), m_session.id()}; }
    Result<Advance> tryAdvance(std::optional<ExchangeId> id, const ExchangeDraft& draft, int actionsSeen,
                               const Language& language, const Alongside& alongside);
    Result<> keepOpen(Advance& step, const Alongside& alongside);
    Result<> storeClosed(ExchangeId id, const ExchangeDraft& draft, const std::function<Result<>()>& alongside);
    void noteClosed(ExchangeId id, Closed closed);
    /// Works a stored draft out on the battle as it is, and closes it if the rules refuse it.
    void take(ExchangeId id, const ExchangeDraft& draft);
    void workAllOutAgain();

    Session& m_session;
    Habits m_habits;
    std::map<ExchangeId, WorkedExchange> m_open;
    std::map<ExchangeId, Closed> m_closed;
    /// As last read or written.
    std::map<ExchangeId, QByteArray> m_stored;
    /// The one whose action is being committed.
    std::optional<ExchangeId> m_finishing;
};

} // namespace battlesheet
