#pragma once

#include "history/Draft.h"
#include "models/battle/BattleModel.h"
#include "models/common/Workspace.h"
#include "text/TypedCommand.h"

namespace battlesheet {

/// What a unit can be told to do from the panel.
enum class Verb { Move, Fire, Bombard, Volley, Charge, Morale, Rally };

/// The play in hand: which unit is picked, what it is doing, and what is being asked. The board, the panel, the menus
/// and the command line all work through this, and show it.
class Table : public QObject {
    Q_OBJECT

public:
    enum class Stage {
        Idle,
        /// A target is wanted.
        Aiming,
        /// A range, a percentage or supports are wanted.
        Preparing,
        /// A throw or a choice is wanted.
        Asking,
        /// The action is finished, but the library did not take it.
        Unsaved,
    };

    /// The workspace must have a session.
    explicit Table(Workspace& workspace, QObject* parent = nullptr);
    ~Table() override;

    Session& session() const { return m_session; }
    const Battle& battle() const { return m_session.battle(); }
    BattleModel& model() { return m_model; }

    Stage stage() const { return m_stage; }
    std::optional<UnitIndex> selected() const { return m_selected; }
    /// While aiming or preparing.
    Verb verb() const { return m_verb; }
    bool takesSupporters() const;
    /// Who acts, then on whom.
    const std::vector<UnitIndex>& involved() const { return m_involved; }
    /// While asking or unsaved.
    const Draft* draft() const { return m_draft ? &*m_draft : nullptr; }
    template <class Kind>
    const Kind* prompt() const
    {
        const bool isOpen = m_draft && m_draft->resolution().prompt;
        return isOpen ? std::get_if<Kind>(&*m_draft->resolution().prompt) : nullptr;
    }
    /// The action that has just been played here, until the next begins.
    const Entry* outcome() const { return m_outcome.get(); }
    /// Why the last thing tried did not work.
    const QString& problem() const { return m_problem; }
    CommandContext commandContext() const { return {m_selected, m_guns}; }

    const Habits& habits() const { return m_habits; }
    void setHabit(SideIndex side, Habit habit);
    /// The rule set's, then those that the players have named.
    std::vector<NamedPercentage> percentages() const;
    Result<> namePercentage(const NamedPercentage& percentage);

    void select(UnitIndex unit);
    /// A click on a card: it selects the unit, or makes it the target or a supporter.
    void pick(UnitIndex unit);
    /// It chooses the box if one is asked for, and otherwise crosses or restores it.
    void clickBox(UnitIndex unit, Box box);

    /// Why the selected unit cannot do this.
    std::optional<Refusal> refusalOf(Verb verb) const;
    void begin(Verb verb);
    void setFireModifiers(Result<Modifiers> modifiers);
    /// The shot that picking a target would fire.
    Result<Fire> shotAt(UnitIndex target) const;

    /// Returns false if it was refused, and `problem` then says why.
    bool play(const Request& request);
    bool answer(const Answer& answer);
    /// Typed dice. With none, the app throws.
    bool answerTyped(const QString& text);
    void leaveToApp();
    void saveAgain();
    void abandon();
    void undo();
    void redo();
    /// Returns false, for the convenience of the caller.
    bool complain(const QString& problem);

signals:
    void changed();
    void supporterPicked(battlesheet::UnitIndex unit);

private:
    Action actionFor(Verb verb, UnitIndex unit, const UnitId& target) const;
    bool isBusy();
    void pickSupporter(UnitIndex unit);
    void reset();
    void start(Draft draft);
    void advance();
    void store(Result<> (Session::*step)());
    void onSessionChanged();

    Workspace& m_workspace;
    Session& m_session;
    BattleModel m_model;
    Habits m_habits;
    GunMemory m_guns;

    Stage m_stage = Stage::Idle;
    Verb m_verb = Verb::Fire;
    std::optional<UnitIndex> m_selected;
    std::vector<UnitIndex> m_involved;
    Result<Modifiers> m_fireModifiers;
    std::optional<Draft> m_draft;
    std::shared_ptr<const Entry> m_outcome;
    QString m_problem;
    bool m_writing = false;
    QTimer m_retry;
};

} // namespace battlesheet
