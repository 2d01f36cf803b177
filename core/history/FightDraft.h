#pragma once

#include "battle/Entry.h"
#include "battle/Resolve.h"
#include "history/Habits.h"

#include <tl/expected.hpp>

namespace battlesheet {

/// Names one throw or choice within an action, so that its answer stays with it while the rest changes round it.
struct QuestionKey {
    enum class Kind { Throw, Box, Officer };

    Kind kind = Kind::Throw;
    /// For a throw.
    ThrowId name;
    /// The id of the unit or troop that throws, the unit that is hit, or the side that loses an Officer.
    std::string who;
    /// How often the same has been asked earlier in the action.
    int repeat = 0;

    auto operator<=>(const QuestionKey&) const = default;
};

/// Names one answer within its fight. An answer that is given in its place has another.
enum class AnswerId : int { None };

struct NamedAnswer {
    QuestionKey question;
    Answer answer;
    AnswerId id = AnswerId::None;
    /// The seat that gave it, or 0.
    int by = 0;
    /// For a handful whose size follows from earlier dice: how many were thrown. It is no answer for another number.
    std::optional<int> handful;
};

/// Given for a question that has not come up yet.
struct EarlyAnswer {
    Answer answer;
    /// It serves only for this side's questions.
    std::optional<SideIndex> side;
    int by = 0;

    bool operator==(const EarlyAnswer&) const = default;
};

std::vector<EarlyAnswer> earlyAnswers(const Answers& answers);

/// The level, factor or score that a throw was for.
struct NamedNumber {
    QuestionKey question;
    int number = 0;
};

struct FormRow;

/// A half-finished action, as it is stored: what was asked for, and the answers so far by name. It holds no battle, so
/// it can be worked out again on whatever the battle has become.
struct FightDraft {
    Action action;
    /// In the order in which they were given.
    std::vector<NamedAnswer> answers;
    std::vector<EarlyAnswer> early;
    /// What the players saw when they last worked on it, and how many actions had been played then.
    std::vector<NamedNumber> seen;
    int actionsSeen = 0;
    std::optional<Author> by;
    ActionId id = ActionId::None;
    /// What the players call it, from 1, for as long as it is open. One that is a secret has none.
    int number = 0;
    /// By side, so that the ids of its answers tell a side nothing of the other's.
    std::array<int, 2> answersEver{};
    /// Who has opened a finished action again. Its old result stands until this is complete.
    std::optional<Author> changedBy;
    /// A phone of the side that did not begin it has added something.
    bool isJoined = false;

    AnswerId nextAnswerId(SideIndex side) { return AnswerId{2 * ++answersEver.at(side.value) + side.value}; }
    /// Puts an answer in the place of any that its question had.
    const NamedAnswer& give(const FormRow& row, Answer answer, int seat);
    const NamedAnswer* answerTo(const QuestionKey& question) const;
};

/// One throw or choice on a fight's form.
struct FormRow {
    enum class State {
        /// The fight waits for this one.
        Asked,
        Answered,
        /// A certain test, or a choice that the app makes or that has one option.
        Settled,
        /// A later throw that may be given already.
        Ahead,
        /// A later choice, a handful that is not known yet, or a later throw that the app will make.
        Later,
    };

    QuestionKey key;
    Prompt prompt;
    State state = State::Asked;
    std::optional<Answer> answer;
    /// For a box: the sheet before it is crossed.
    Sheet sheet;

    bool takesAnswer() const { return state == State::Asked || state == State::Answered || state == State::Ahead; }
    bool isBlank() const { return state == State::Asked || state == State::Ahead; }
    std::optional<int> number() const;
};

/// A draft, worked out on one moment of a battle.
struct WorkedFight {
    /// With the app's new dice, and without any answer that no longer fits.
    FightDraft draft;
    /// As far as the answers go.
    Resolution resolution;
    /// In the order thrown. Those after the one that is asked are what the rest will most likely be.
    std::vector<FormRow> rows;
    /// Choices that were made and can no longer be, and handfuls that are now of another size.
    std::vector<QuestionKey> undone;
    /// Why an early answer was dropped when its question came up.
    std::optional<Refusal> misfit;

    const FormRow* row(const QuestionKey& key) const;
    const FormRow* asked() const;

    /// The draft with one row answered, or answered afresh.
    tl::expected<FightDraft, Refusal> answered(const QuestionKey& key, Answer answer, int seat = 0) const;
    /// The last answer that a seat gave, or null.
    const NamedAnswer* lastAnswerBy(int seat, const Habits& habits) const;
};

/// Throws the app's dice for one question.
using AppThrower = std::function<Throw(const Battle&, const ThrowPrompt&, const QuestionKey&)>;

/// With no `thrower` it throws no new dice, and asks where the app would have thrown.
WorkedFight workOut(const Battle& battle, FightDraft draft, const Habits& habits, const AppThrower& thrower = {});

} // namespace battlesheet
