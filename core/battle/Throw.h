#pragma once

#include "battle/Ids.h"
#include "dice/Counting.h"

#include <array>
#include <optional>
#include <vector>

namespace battlesheet {

struct Throw;

/// What a throw is called within its action, and in the `dice` of a script.
using ThrowId = Id<Throw>;

/// The throws of the three published systems.
namespace throws {

inline const ThrowId control{"control"};
inline const ThrowId fire{"fire"};
inline const ThrowId morale{"morale"};
inline const ThrowId attackerSupport{"attackerSupport"};
inline const ThrowId defenderSupport{"defenderSupport"};
inline const ThrowId attackerHit{"attackerHit"};
inline const ThrowId defenderHit{"defenderHit"};
inline const ThrowId attackerWin{"attackerWin"};
inline const ThrowId defenderWin{"defenderWin"};
inline const ThrowId evade{"evade"};
inline const ThrowId artillery{"artillery"};
inline const ThrowId defenderControl{"defenderControl"};

/// A place in this list keys the dice that a seed gives, so the order must stay.
inline const std::array published{control,         fire,        morale,      attackerSupport,
                                  defenderSupport, attackerHit, defenderHit, attackerWin,
                                  defenderWin,     evade,       artillery,   defenderControl};
/// Those of them that a script or a typed line may give as "passed" or "failed".
inline const std::array tests{control, defenderControl, morale, attackerSupport, defenderSupport};

} // namespace throws

enum class DiceSource { Table, App };

/// A test told in a word, by a player who has compared his dice with the level himself.
enum class Verdict { Passed, Failed };

struct Throw {
    static constexpr auto storedAs = "throw";
    ThrowId name;
    int total = 0;
    DiceSource source = DiceSource::Table;
    /// Each die as it finally lies, where they are known.
    std::vector<int> faces;
    /// In place of a total, which is then 0.
    std::optional<Verdict> verdict;
    /// The level that a verdict was first given for. Once it has one, the verdict stands whatever the level becomes.
    std::optional<int> judgedAt;
    /// Where `total` is a number of successes: how many of them show the best face, if that was told with it.
    std::optional<int> best;

    bool operator==(const Throw&) const = default;
};

/// What is picked up for one throw of a club's own procedure, and how it is read.
struct Handful {
    /// What the players call the step.
    std::string name;
    int dice = 0;
    int sides = 6;
    /// Nothing where the dice are added up.
    std::optional<Counting> counting;
    int plus = 0;

    bool operator==(const Handful&) const = default;
};

} // namespace battlesheet
