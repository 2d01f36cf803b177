#pragma once

#include "session/OpenFights.h"
#include "session/Player.h"
#include "text/ActionForm.h"

namespace battlesheet {

/// All that a player can do to a battle, at the laptop or on a phone. Each command names what it means by an id that
/// stays, so however late it comes it changes just that, or is refused with the reason.
///
/// It is made for one command, and holds no state of its own.
class PlayerCommands {
public:
    using Done = OpenFights::Advance;

    struct ByApp {};
    /// An answer to one row of a fight.
    struct Given {
        QuestionKey row;
        /// Text is what was typed into a throw's row.
        std::variant<Answer, QString, ByApp> value;
        /// The answer that the player saw there. It is refused if the row now has another.
        AnswerId inPlaceOf = AnswerId::None;
        /// Any boxes that are asked for before this row are the gentlest.
        bool takesGentlest = false;
    };

    /// `alongside` is written in the same transaction as whatever a command stores.
    PlayerCommands(OpenFights& fights, Player player, OpenFights::Alongside alongside = {})
        : m_fights(fights), m_player(std::move(player)), m_alongside(std::move(alongside))
    {
    }

    /// The app throws and chooses all that is not given, whatever the habits.
    Result<Done> play(const Request& request);
    /// It stays open while anything is left for a player to answer.
    Result<Done> begin(const Request& request);
    /// It stays open with nothing thrown, for later.
    Result<Done> putAside(const Action& action);
    /// Crosses a box, or restores it. To restore one that has just been crossed takes that whole cross back.
    Result<Done> markBox(const UnitId& unit, Box box, bool crosses);

    Result<Done> addTo(ActionId fight, const Filling& filled);
    Result<Done> answer(ActionId fight, const Given& given);
    /// Each answers the next question of its name, now or when it comes. With none, the fight only goes on.
    Result<Done> answerByName(ActionId fight, const Answers& given);
    /// With no id, it is the last answer that he gave.
    Result<Done> takeBack(ActionId fight, AnswerId answer = AnswerId::None);
    Result<Done> abandon(ActionId fight);
    Result<Done> bringBack(ActionId fight);
    /// Opens a finished action again, with all its answers.
    Result<Done> change(ActionId action);
    /// For the umpire: puts a fight back as it stood, undoing it if it has just been finished.
    Result<Done> goBackTo(const FightDraft& earlier);

    /// With no id, it is his own last action, or the umpire's last step of any kind.
    Result<Done> undo(ActionId action = ActionId::None);
    Result<Done> redo(ActionId action = ActionId::None);
    Result<Done> setHabit(SideIndex side, Habit habit);

private:
    using Attempt = std::function<Result<Done>()>;

    Session& session() const { return m_fights.session(); }
    const History& history() const { return session().history(); }
    const Language& language() const { return m_player.language; }
    tl::unexpected<Error> forbidden() const;
    std::function<Result<>()> alongsideOf(const Done& step) const;

    Result<Done> onLatest(const Attempt& attempt);
    Result<Done> withFight(ActionId id, const std::function<Result<Done>(const WorkedFight&)>& attempt);
    Result<Done> advance(const FightDraft& draft) { return m_fights.advance(draft, language(), m_alongside); }
    Result<Done> commit(const Action& action, const Resolution& played, ActionId id);
    Result<> screen(const Battle& battle, const Action& action) const;
    Result<FightDraft> draftOf(const Request& request) const;
    Result<> giveEarly(FightDraft& draft, const Answers& given, bool isForBothSides) const;
    Result<Answer> answerIn(const WorkedFight& fight, const FormRow& row, const Given& given) const;
    Result<Done> takeOut(int place);

    OpenFights& m_fights;
    Player m_player;
    OpenFights::Alongside m_alongside;
};

/// The action that ends the half-bound in play, and no later one.
EndHalfBound endingOf(const Battle& battle);

} // namespace battlesheet
