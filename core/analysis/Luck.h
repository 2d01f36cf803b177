#pragma once

#include "battle/Battle.h"

#include <optional>

namespace battlesheet {

/// One throw, and how well it served the side that threw it.
struct Fortune {
    SideIndex side;
    Throw roll;
    /// Percentage points better than an average throw. A test and an evasion want a low throw, and all else a high one.
    /// Other dice are scaled to the spread of percentage dice.
    double points = 0;
};

/// The throw in an effect, if it holds one.
std::optional<Fortune> fortuneOf(const Battle& battle, const Effect& effect);

/// A side's dice against expectation.
struct Luck {
    /// A side that is this many standard deviations out was lucky or unlucky: one battle in twenty.
    static constexpr double remarkable = 2;

    int throws = 0;
    double points = 0;
    int tests = 0;
    int testsPassed = 0;
    double testsExpected = 0;

    /// `points`, in standard deviations of that many fair throws.
    double deviations() const;
};

} // namespace battlesheet
