#pragma once

#include "analysis/Statistics.h"

#include <optional>
#include <vector>

// What a bound is remembered for. A report tells these, and leaves the rest to the log.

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
    /// The name of the last state that one of the victim's tracks reached. It may be empty.
    std::string state;
};

/// The blows of the actions after moment `from`, up to moment `to`, the heaviest first: one that destroyed, then by
/// Sets, by falling back, by boxes and by figures. `battle` is any moment at or after those actions.
std::vector<Blow> blowsBetween(const Battle& battle, const Entries& entries, int from, int to);

struct Chapter {
    static constexpr std::size_t blowsTold = 3;

    int bound = 1;
    /// Its actions are those after moment `from`, up to moment `to`.
    int from = 0;
    int to = 0;
    /// The heaviest few, and every one that destroyed a unit up to twice as many, in the order in which they fell.
    std::vector<Blow> blows;
    /// Units that were destroyed, and have no place among those.
    int othersDestroyed = 0;
    int shots = 0;
    int melees = 0;
    /// By side.
    std::array<Toll, 2> lost;
};

/// One for each bound in which anything was played.
std::vector<Chapter> chaptersOf(const Statistics& statistics, const Entries& entries);

} // namespace battlesheet
