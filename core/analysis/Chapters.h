#pragma once

#include "analysis/Statistics.h"

#include <map>

// Where and when a battle was lost, and how that divides it into chapters.

namespace battlesheet {

/// From the first to the last, both included.
struct BoundSpan {
    int first = 1;
    int last = 1;

    auto operator<=>(const BoundSpan&) const = default;
};

/// What troops' losses are weighed in. Whole units are too coarse where the rules count the harm done to them.
enum class LossMeasure { Sets, Figures, Boxes, Units };

LossMeasure lossMeasureIn(const Statistics& statistics);

/// What each troop lost in some bounds, less what it recovered in them. A troop that lost nothing is not among them.
struct TroopLosses {
    TroopLosses(const Statistics& statistics, BoundSpan span);

    std::map<TroopIndex, int> byTroop;
    std::array<int, 2> bySide{};

    int of(TroopIndex troop) const { return byTroop.contains(troop) ? byTroop.at(troop) : 0; }
    int all() const { return bySide[0] + bySide[1]; }
};

/// The same for one troop. It is negative if the troop recovered more than it lost.
int netLossOf(const Statistics& statistics, TroopIndex troop, BoundSpan span);

/// The bound of the result, or else the last in which anything was played. It is 0 before the first action.
int boundsPlayed(const Statistics& statistics, const Entries& entries);
/// The number of actions up to the end of a bound, or up to the result if that came sooner.
int momentAfterBound(const Statistics& statistics, int bound);

struct Chapter {
    enum class Theme {
        /// Nothing was lost.
        Quiet,
        /// Neither side lost half as much again as the other.
        Even,
        /// `side` did.
        SideSuffers,
        /// Of those losses, `troop` bore more than half, and it is not its side's only troop.
        TroopSuffers,
    };

    BoundSpan span;
    /// Its actions are those after moment `from`, up to moment `to`.
    int from = 0;
    int to = 0;
    Theme theme = Theme::Quiet;
    SideIndex side;
    TroopIndex troop;
};

/// Every bound that was played is in one, and neighbours whose losses fell on the same troop share one. Each of the
/// `fixed` spans is a chapter whatever happened in it, even if it has not been played.
std::vector<Chapter> chaptersOf(const Statistics& statistics, const Entries& entries,
                                const std::vector<BoundSpan>& fixed = {});

/// The shortest run of bounds that holds more than half of a troop's losses.
BoundSpan worstBoundsOf(const Statistics& statistics, TroopIndex troop, int bounds);

} // namespace battlesheet
