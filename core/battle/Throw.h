#pragma once

#include <optional>
#include <vector>

namespace battlesheet {

/// The values key the app's dice, so a new name goes at the end.
enum class ThrowName {
    Control,
    Fire,
    Morale,
    AttackerSupport,
    DefenderSupport,
    AttackerHit,
    DefenderHit,
    AttackerWin,
    DefenderWin,
    Evade,
    Artillery,
    DefenderControl,
};

/// Whether it is thrown against a level, to pass or fail.
constexpr bool isTest(ThrowName name)
{
    return name == ThrowName::Control || name == ThrowName::DefenderControl || name == ThrowName::Morale ||
           name == ThrowName::AttackerSupport || name == ThrowName::DefenderSupport;
}

enum class DiceSource { Table, App };

/// A test told in a word, by a player who has compared his dice with the level himself.
enum class Verdict { Passed, Failed };

struct Throw {
    static constexpr auto storedAs = "throw";
    ThrowName name = ThrowName::Control;
    int total = 0;
    DiceSource source = DiceSource::Table;
    /// Each average die, where they are known.
    std::vector<int> faces;
    /// In place of a total, which is then 0.
    std::optional<Verdict> verdict;
    /// The level that a verdict was first given for. Once it has one, the verdict stands whatever the level becomes.
    std::optional<int> judgedAt;

    bool operator==(const Throw&) const = default;
};

} // namespace battlesheet
