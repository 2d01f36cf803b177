#pragma once

#include "session/OpenFights.h"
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

    /// The fights must outlive it.
    explicit Seat(OpenFights& fights, QObject* parent = nullptr);

    OpenFights& fights() const { return m_fights; }
    Session& session() const { return m_fights.session(); }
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
    /// A click on a card: it makes the unit the target if one is wanted, and else selects it. A charge that was being
    /// set up is then put aside as an open fight.
    void pick(UnitIndex unit);
    /// Names the unit in the first field of the form that could have it, such as a support. Again takes it back.
    void offer(UnitIndex unit);
    /// It chooses the box if one of that unit's is asked for, and otherwise crosses or restores it.
    void pickBox(UnitIndex unit, Box box);

    // Beginning. Any open fight in hand is put aside.
    void begin(Verb verb) { begin(orderFor(m_language, battle(), verb, actor())); }
    void begin(const Order& order);
    bool isAiming() const { return at<Ordering>() && at<Ordering>()->wantsTarget(); }
    /// What picking this target would begin.
    Result<Action> aimedAt(UnitIndex target) const;
    /// The fields of the order or the open fight in hand.
    std::vector<FormField> fields() const;
    void fill(const QString& key, const QStringList& values);
    /// A mark by hand leaves the stage as it is. Returns false if it was refused, and `problem` then says why.
    bool play(const Request& request);

    /// The enemy that gets the credit for what is marked by hand on the selected unit, until another is selected.
    const std::optional<UnitId>& dealer() const { return m_dealer; }
    void setDealer(std::optional<UnitId> enemy) { m_dealer = std::move(enemy); }

    // Answering
    /// The open fight in hand, or null.
    const WorkedFight* fight() const;
    /// The row that a key would fill, or null.
    const FormRow* currentRow() const;
    void resume(ActionId id);
    void bringBack(ActionId id);
    void moveTo(const QuestionKey& row);
    /// To the next row above or below that takes an answer.
    void moveBy(int rows);
    /// Text is what was typed into a throw's row.
    bool answer(const QuestionKey& row, const std::variant<Answer, QString, PlayerCommands::ByApp>& value);
    /// The app throws the current row's dice, or makes its usual choice.
    void leaveToApp();
    void stepBack();
    void abandon();
    bool canStepBack() const { return fight() && fight()->lastAnswerBy(0, m_fights.habits()); }
    /// Opens a finished action again, at its last answer. The old result stands until the new one is complete.
    void change(ActionId action);
    /// Puts the fight that is in hand, or has just been finished, back as it stood in `earlier`.
    void goBackTo(const FightDraft& earlier);

    // At any stage
    /// Goes ahead with what is prepared, ready, on show or unsaved.
    void confirm();
    /// Back to idle. An open fight is put aside.
    void leave();
    /// The same, but a fight with no answer yet is abandoned.
    void cancel();
    UndoMeaning undoMeaning() const;
    void undo();
    void redo();
    /// Returns false, for the convenience of the caller.
    bool complain(const QString& problem);

    // How the group plays
    void setHabit(SideIndex side, Habit habit);
    bool namePercentage(const NamedPercentage& percentage);
    /// Takes over a step that was left unsaved before the library was opened again.
    void adopt(const Unsaved& unsaved);

signals:
    /// Another stage has begun, or the same with other units or another fight.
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
    FormContext formContext() const;
    ActionForm formFor(const Ordering& ordering) const;
    void pickTarget(Ordering ordering, UnitIndex target);
    PlayerCommands commands() const { return {m_fights, {.language = m_language}}; }
    /// Gives a command, and goes to the stage that it leads to.
    bool run(const Action& action, const SeatCommand& command);
    void follow(const Action& action, const PlayerCommands::Done& step);
    void showFinished(ActionId id);
    void reviewOrder();
    void showAskedUnit();
    bool report(const Result<>& outcome);
    void followBattle();
    void followFight(ActionId id);
    void loseFight(ActionId id);
    bool holds(ActionId id) const { return at<Answering>() && at<Answering>()->id == id; }

    OpenFights& m_fights;
    Language m_language;
    Stage m_stage;
    UnitIndex m_selected;
    /// The player chose the selected unit himself, and has thrown no dice since.
    bool m_isPicked = false;
    QString m_problem;
    std::optional<UnitId> m_dealer;
    QTimer m_retry;
};

} // namespace battlesheet
