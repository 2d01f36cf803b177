#pragma once

#include "analysis/Statistics.h"

#include <optional>
#include <vector>

// What a report singles out. Each is found by a fixed rule, and of equals the earliest is taken.

namespace battlesheet {

struct TurningPoint {
    enum class Kind {
        /// The first action that cost `side` a Set, or a figure where there are no Sets.
        FirstBlood,
        /// The action that cost one side most: `amount`, at least 2.
        HeaviestBlow,
        /// The melee that `side` won from furthest behind: by `amount` before the dice, at least 10.
        Upset,
        /// The half-bound in which `side` lost most beyond what its enemy did: `amount`, at least 2.
        WorstHalfBound,
        /// At the end of a half-bound `side` was nearer its breaking point, where its enemy had been. Only the last
        /// time counts: while the sides take turns to strike, a close fight changes hands again and again.
        TideTurned,
        /// At the end of a half-bound `side` had first lost half of its breaking point.
        HalfSpent,
        Decided,
    };

    Kind kind = Kind::FirstBlood;
    int moment = 0;
    SideIndex side;
    int amount = 0;

    bool operator==(const TurningPoint&) const = default;
};

/// In the order in which they came.
std::vector<TurningPoint> turningPointsOf(const Statistics& statistics, const Entries& entries);

/// A unit that was first on its side in something, by `amount`.
struct Dispatch {
    enum class Kind {
        MostBoxes,
        MostFigures,
        /// At least 2, as are the next two.
        MostMeleesWon,
        MostDestroyed,
        /// Morale tests passed by a unit that failed none.
        Steadiest,
        /// The most harm borne by a unit that is still on the table.
        Battered,
    };

    Kind kind = Kind::MostBoxes;
    UnitIndex unit;
    int amount = 0;

    bool operator==(const Dispatch&) const = default;
};

std::vector<Dispatch> dispatchesOf(const Statistics& statistics, SideIndex side);

} // namespace battlesheet
