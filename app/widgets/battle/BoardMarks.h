#pragma once

#include "battle/Ids.h"
#include "rules/Sheet.h"

#include <QStringList>

#include <map>
#include <vector>

namespace battlesheet {

/// What the board shows of the play in hand, on top of the battle itself.
struct BoardMarks {
    /// The units in the fight, or that have just changed.
    std::vector<UnitIndex> involved;
    /// A target is wanted, so a click picks a card and marks no box.
    bool aiming = false;
    /// Whose owner is choosing among `offered`.
    std::optional<UnitIndex> choosing;
    std::vector<Box> offered;
    bool readOnly = false;
    /// The numbers of the open fights that each unit is in.
    std::map<UnitIndex, QStringList> fights;

    bool operator==(const BoardMarks&) const = default;
};

} // namespace battlesheet
