#pragma once

#include <algorithm>
#include <compare>

namespace battlesheet {

constexpr int dividedRoundingUp(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/// Each counted from 1. File 1 is the right-hand end, as the firer sees the target.
struct Place {
    int rank = 1;
    int file = 1;

    auto operator<=>(const Place&) const = default;
};

/// A unit's figures on their stands. Only the losses change; stands and malus follow from them.
struct Roster {
    int fullFigures = 1;
    int fullStands = 1;
    int figuresPerStand = 1;
    int ranks = 3;
    int lost = 0;
    /// False for a unit that gave neither stands nor figures. It is kept as one figure, which is never shown or lost.
    bool isCounted = true;

    int figures() const { return fullFigures - lost; }
    int stands() const { return figures() == 0 ? 0 : fullStands - lost / figuresPerStand; }
    /// Dead figures that are still on the table.
    int malus() const { return figures() == 0 ? 0 : lost % figuresPerStand; }
    int frontage() const { return dividedRoundingUp(fullFigures, ranks); }
    /// Where the nth living figure, from 0, stands once the ranks are closed.
    Place placeOf(int figure) const { return {figure / frontage() + 1, figure % frontage() + 1}; }

    /// The figures glued on the nth stand, from 0. The last stands may be short, but none is bare.
    int figuresOnStand(int stand) const
    {
        const int spare = fullFigures - fullStands - stand * (figuresPerStand - 1);
        return 1 + std::clamp(spare, 0, figuresPerStand - 1);
    }

    /// As much of a loss as there are figures for. A negative one brings figures back.
    int bearable(int casualties) const { return std::clamp(casualties, -lost, figures()); }

    bool operator==(const Roster&) const = default;
};

} // namespace battlesheet
