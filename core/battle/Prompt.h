#pragma once

#include "battle/Bands.h"
#include "battle/Effect.h"
#include "dice/Dice.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace battlesheet {

// ---- Prompts

/// A run of totals that all lead to the same.
struct Outlook {
    int lowest = 0;
    int highest = 0;
    /// What the procedure then says.
    std::vector<std::string> said;
    /// The name of the throw that it then asks for, if any.
    std::string nextThrow;
};

/// The rest of what a throw of a club's own procedure has to say of itself.
struct StepDetails {
    Handful handful;
    HandfulSummed sums;
    /// For dice that are added up, by their total before `plus`. Empty where that makes no difference to what is said.
    std::function<std::vector<Outlook>()> outlooks;
    /// What comes after it reads the sheet of the thrower's enemy.
    bool outlookTellsOfEnemy = false;
    /// An earlier throw of the action may change what is picked up or needed, so it cannot be made ahead of that one.
    bool followsEarlierDice = false;
};

/// A throw describes itself, so that the forms, the guess at their later rows and the odds know no kinds of throw.
struct ThrowPrompt {
    /// It only chooses the words, in `text/ThrowText.cpp`.
    enum class Purpose { Test, Hit, Win, Evade, Bombard, Step, BestOfStep };

    ThrowId name;
    Dice dice;
    Purpose purpose = Purpose::Test;
    /// A test passes on `number` or under, and can be told in a word.
    std::optional<TestKind> test;
    /// The level that a test needs, or what any other throw is added to.
    std::optional<int> number;
    /// Worked out only when they are wanted, since most throws are simply answered.
    std::function<Bands()> bands;

    // Who throws. The resolver fills these in.
    SideIndex side;
    TroopIndex troop;
    /// Nothing when a whole troop tests to move.
    std::optional<UnitIndex> unit;
    /// How often the same thrower has made this throw earlier in the action.
    int repeat = 0;

    std::optional<StepDetails> step;

    /// Null unless its result is a number of successes.
    const Counting* counting() const { return step && step->handful.counting ? &*step->handful.counting : nullptr; }
    int lowest() const { return counting() ? 0 : dice.lowest(); }
    int highest() const { return counting() ? dice.count() : dice.highest(); }
};

/// The result of a test that no throw can change.
inline std::optional<Verdict> certainVerdict(const ThrowPrompt& prompt)
{
    if (!prompt.test || !prompt.number)
        return std::nullopt;
    if (passes(prompt.dice.highest(), *prompt.number))
        return Verdict::Passed;
    return passes(prompt.dice.lowest(), *prompt.number) ? std::nullopt : std::optional(Verdict::Failed);
}

struct BoxPrompt {
    SideIndex side;
    UnitIndex unit;
    /// All on one row, and never none.
    std::vector<Box> choices;
    Box gentlest;
};

struct OfficerPrompt {
    SideIndex side;
    OfficerCause cause = OfficerCause::Lost;
    /// The posts that have an Officer, and never none.
    std::vector<Post> choices;
    Post usual;
};

using Prompt = std::variant<ThrowPrompt, BoxPrompt, OfficerPrompt>;

/// The side that has to throw or choose.
inline SideIndex sideAsked(const Prompt& prompt)
{
    return std::visit([](const auto& each) { return each.side; }, prompt);
}

// ---- Answers

struct BoxChoice {
    static constexpr auto storedAs = "box";
    UnitId unit;
    Box box;

    bool operator==(const BoxChoice&) const = default;
};

struct OfficerChoice {
    static constexpr auto storedAs = "officer";
    /// Left out, "reserve" means that of whichever side is asked.
    std::optional<SideId> side;
    TroopId from;

    bool operator==(const OfficerChoice&) const = default;
};

using Answer = std::variant<Throw, BoxChoice, OfficerChoice>;
using Answers = std::vector<Answer>;

class Battle;

/// Answers a prompt, or leaves it for someone else. It is shown the battle as the action has changed it so far.
using Answerer = std::function<std::optional<Answer>(const Battle&, const Prompt&)>;

} // namespace battlesheet
