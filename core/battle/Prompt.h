#pragma once

#include "battle/Effect.h"
#include "dice/Dice.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace battlesheet {

// ---- What hangs on a throw

struct TestStake {
    TestKind kind = TestKind::Morale;
    int level = 0;
};

/// The result of a test that no throw can change.
inline std::optional<Verdict> certainVerdict(TestStake test)
{
    if (passes(Dice::percentageMaximum, test.level))
        return Verdict::Passed;
    return passes(1, test.level) ? std::nullopt : std::optional(Verdict::Failed);
}

struct HitStake {
    int factor = 0;
};

/// The attacker throws, then the defender. The higher total wins, and both throw again on a tie.
struct ContestStake {
    int score = 0;
    int enemyScore = 0;
    /// Thrown so far.
    int ties = 0;
};

struct EvadeStake {};

struct ArtilleryStake {
    Decimal range;
    int maximum = 0;
};

using Stake = std::variant<TestStake, HitStake, ContestStake, EvadeStake, ArtilleryStake>;

// ---- Prompts

struct ThrowPrompt {
    ThrowName name = ThrowName::Control;
    SideIndex side;
    TroopIndex troop;
    /// Nothing when a whole troop tests to move.
    std::optional<UnitIndex> unit;
    Stake stake;
    Dice dice;
    /// How often the same thrower has made this throw earlier in the action.
    int repeat = 0;
};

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
