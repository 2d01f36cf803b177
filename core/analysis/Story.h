#pragma once

#include "analysis/Statistics.h"

#include <optional>
#include <vector>

// What a stretch of the log is remembered for. A report tells these, and leaves the rest to the log.

namespace battlesheet {

/// What one unit suffered from one enemy in one way, over a stretch of the log.
struct Blow {
    enum class Means { Unknown, Fire, Guns, Volley, Melee };

    UnitIndex victim;
    /// Nothing for marks made by hand.
    std::optional<UnitIndex> striker;
    Means means = Means::Unknown;
    /// That of its last action.
    int moment = 0;
    Toll toll;
    bool destroyed = false;
    bool fellBack = false;
    /// The name of the last state that one of the victim's tracks reached, or of a marker that put it out of action. It
    /// may be empty.
    std::string state;
    /// Why it was removed, if that is how it was destroyed. It may be empty.
    std::optional<std::string> removed;
};

/// The blows of the actions after moment `from`, up to moment `to`, the heaviest first: one that destroyed, then by
/// Sets, by falling back, by boxes and by figures. `battle` is any moment at or after those actions.
std::vector<Blow> blowsBetween(const Battle& battle, const Entries& entries, int from, int to);

} // namespace battlesheet
