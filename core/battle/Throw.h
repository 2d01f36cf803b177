#pragma once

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

enum class DiceSource { Table, App };

struct Throw {
    ThrowName name = ThrowName::Control;
    int total = 0;
    DiceSource source = DiceSource::Table;
    /// Each average die, where they are known.
    std::vector<int> faces;

    bool operator==(const Throw&) const = default;
};

} // namespace battlesheet
