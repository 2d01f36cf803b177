#pragma once

#include "session/OpenExchanges.h"
#include "session/Stage.h"
#include "text/TypedCommand.h"

#include <QObject>
#include <QTimer>

namespace battlesheet {

/// One person's hand in a battle: the unit that he has picked, and the stage that he is at. The board, the forms, the
/// menus and the command line all work through a seat and show it, and keep no copy of its state. Whatever happens to
/// the battle, here or elsewhere, the seat's stage stays one that can be played.
class Seat : public QObject {
    Q_OBJECT

public:
    /// What Undo would do just now.
    enum class UndoMeaning { Nothing, LastAction, LastAnswer, Leave };

    /// The exchanges must outlive it.
    explicit Seat(OpenExchanges& exchanges, QObject* parent = nullptr);

    OpenExchanges& exchanges() const { return m_exchanges; }
    Session& session() const { return m_exchanges.session(); }
    const Battle& battle() const { return session().battle(); }
    void setLanguage(const Language& language) { m_language = language; }

    const Stage& stage() const { return m_stage; }
    /// The stage's own data, or null at any other stage.
    template <class Kind>
    const Kind* at() const
    {
        return std::get_if<Kind>(&m_stage);
    }
    UnitIndex selected() const { return m_selected; }
    /// The unit that a verb is for: the one that acts while a target or a form is wanted, and else the selected one.
    UnitIndex actor() const;
    /// The units in what is in hand, or has just been finished.
    std::vector<UnitIndex> involved() const;
    /// Why the last thing tried did not work.
    const QString& problem() const { return m_problem; }
    CommandContext commandContext() const;
    /// Whether a number typed now would be a hit on the selected unit.
    bool takesBareNumber() const { return m_isPicked && at<Idle>(); }

    // Picking
    void select(UnitIndex unit);
    /// A click on a card: it selects the unit, or makes it the target or a supporter.
    void pick(UnitIndex unit);
    /// It chooses the box if one of that unit's is asked for, and otherwise crosses or restores it.
    void pickBox(UnitIndex unit, Box box);

    // Beginning. Any open exchange in hand is put aside.
    void begin(Verb verb);
    void setModifiers(Result<Modifiers> modifiers);
    /// Whether a click on a card would name a supporter.
    bool takesSupporters() const;
    /// What picking this target would begin.
    Result<Action> aimedAt(UnitIndex target) const;
    void prepare(const Result<Action>& action);
    /// A mark by hand leaves the stage as it is. Returns false if it was refused, and `problem` then says why.
    bool play(const Request& request);

    // Answering
    /// The open exchange in hand, or null.
    const WorkedExchange* exchange() const;
    /// The row that a key would fill, or null.
    const FormRow* currentRow() const;
    void resume(ExchangeId id);
    void bringBack(ExchangeId id);
    void moveTo(const QuestionKey& row);
    /// To the next row above or below that takes an answer.
    void moveBy(int rows);
    bool answer(const QuestionKey& row, const Answer& answer);
    /// The app throws the current row's dice, or makes its usual choice.
    void leaveToApp();
    void stepBack();
    void abandon();
    /// Undoes the fight that has just been finished, and opens it again before its last answer.
    void reopen();
    bool canReopen() const;
    /// Puts the fight that is in hand, or has just been finished, back as it stood in `earlier`.
    void goBackTo(const ExchangeDraft& earlier);

    // At any stage
    /// Goes ahead with what is prepared, ready, on show or unsaved.
    void confirm();
    /// Back to idle. An open exchange is put aside.
    void leave();
    /// The same, but an exchange with no answer yet is abandoned.
    void cancel();
    UndoMeaning undoMeaning() const;
    void undo();
    void redo();
    /// Returns false, for the convenience of the caller.
    bool complain(const QString& problem);

    // How the group plays
    void setHabit(SideIndex side, Habit habit);
    /// The rule set's, then those that the players have named.
    std::vector<NamedPercentage> percentages() const;
    bool namePercentage(const NamedPercentage& percentage);
    /// Takes over a step that was left unsaved before the library was opened again.
    void adopt(const Unsaved& unsaved);

signals:
    /// Another stage has begun, or the same with other units or another exchange.
    void stageChanged();
    /// Only the stage's own data has changed: its modifiers, action, rows or current row.
    void stageEdited();
    void selectionChanged(battlesheet::UnitIndex unit);
    void problemChanged(const QString& problem);
    /// One or the other follows every try to write to the library.
    void wrote();
    void couldNotWrite(const battlesheet::Error& error);

private:
    void enter(Stage stage);
    void show(UnitIndex unit);
    bool isBlocked();
    void pickTarget(Verb verb, UnitIndex target);
    void pickSupporter(Preparing& preparing, UnitIndex unit);
    bool advance(std::optional<ExchangeId> id, const ExchangeDraft& draft);
    void showFinished(std::optional<ExchangeDraft> lastStep);
    void showAskedUnit();
    bool report(const Result<>& outcome);
    void followBattle();
    void followExchange(ExchangeId id);
    void loseExchange(ExchangeId id);
    bool holds(ExchangeId id) const { return at<Answering>() && at<Answering>()->id == id; }

    OpenExchanges& m_exchanges;
    Language m_language;
    Stage m_stage;
    UnitIndex m_selected;
    /// The player chose the selected unit himself, and has thrown no dice since.
    bool m_isPicked = false;
    QString m_problem;
    QTimer m_retry;
};

} // namespace battlesheet
