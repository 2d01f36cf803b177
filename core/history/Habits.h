#pragma once

#include <array>

namespace battlesheet {

/// What a side likes to do for itself, and what it leaves to the app.
struct Habit {
    bool ownDice = false;
    /// Boxes, and which Officer goes.
    bool ownChoices = true;
};

using Habits = std::array<Habit, 2>;

} // namespace battlesheet
