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
    ThrowName name = ThrowName::Control;
    /// The id of the unit or troop that throws, the unit that is hit, or the side that loses an Officer.
    std::string who;
    /// How often the same has been asked earlier in the action.
    int repeat = 0;

    auto operator<=>(const QuestionKey&) const = default;
};

struct NamedAnswer {
    QuestionKey question;
    Answer answer;
};

/// The level, factor or score that a throw was for.
struct NamedNumber {
    QuestionKey question;
    int number = 0;
};

/// A half-finished action, as it is stored: what was asked for, and the answers so far by name. It holds no battle, so
/// it can be worked out again on whatever the battle has become.
struct ExchangeDraft {
    Action action;
    /// In the order in which they were given.
    std::vector<NamedAnswer> answers;
    /// Given for questions that have not come up yet.
    Answers early;
    /// What the players saw when they last worked on it, and how many actions had been played then.
    std::vector<NamedNumber> seen;
    int actionsSeen = 0;
    std::optional<Author> by;
};

/// One throw or choice on an exchange's form.
struct FormRow {
    enum class State {
        /// The exchange waits for this one.
        Asked,
        Answered,
        /// A certain test, or a choice that the app makes or that has one option.
        Settled,
        /// A later throw that may be given already.
        Ahead,
        /// A later choice, or a later throw that the app will make.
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
struct WorkedExchange {
    /// With the app's new dice, and without any answer that no longer fits.
    ExchangeDraft draft;
    /// As far as the answers go.
    Resolution resolution;
    /// In the order thrown. Those after the one that is asked are what the rest will most likely be.
    std::vector<FormRow> rows;
    /// Choices that were made and can no longer be.
    std::vector<QuestionKey> undone;
    /// Why an early answer was dropped when its question came up.
    std::optional<Refusal> misfit;

    const FormRow* row(const QuestionKey& key) const;
    const FormRow* asked() const;

    /// The draft with one row answered, or answered afresh.
    tl::expected<ExchangeDraft, Refusal> answered(const QuestionKey& key, Answer answer) const;
    /// The draft without the last answer that a player gave, and the row that it was for.
    std::optional<std::pair<ExchangeDraft, QuestionKey>> steppedBack(const Habits& habits) const;
};

/// Throws the app's dice for one question.
using AppThrower = std::function<Throw(const Battle&, const ThrowPrompt&, const QuestionKey&)>;

/// With no `thrower` it throws no new dice, and asks where the app would have thrown.
WorkedExchange workOut(const Battle& battle, ExchangeDraft draft, const Habits& habits, const AppThrower& thrower = {});

} // namespace battlesheet
