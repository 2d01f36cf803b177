#pragma once

#include "battle/Battle.h"
#include "battle/Losses.h"

#include <array>
#include <vector>

// How strength and losses are measured under a rule set, for reports and summaries.

namespace battlesheet {

/// What a unit has left: Sets, figures, or where losses are units the open boxes of its main track.
int strengthLeft(const Battle& battle, UnitIndex unit);

/// Whether any unit has stands or figures to speak of.
bool hasFigures(const Battle& battle);

/// One number for each side.
struct ResultLine {
    enum class Kind {
        SetsLost,
        LossNumber,
        Units,
        UnitsDestroyed,
        Figures,
        FiguresLost,
        OfficersLeft,
        Points,
        UnitsToCome,
        Cost,
        CostLost
    };

    Kind kind = Kind::Units;
    std::array<int, 2> values{};
};

/// The numbers that tell how a battle stands, or stood at its result. Where losses are Sets, figures are left out until
/// one has fallen. A destroyed unit has lost all of its figures, though they were never taken off one by one.
std::vector<ResultLine> resultLinesOf(const Battle& battle);

} // namespace battlesheet
