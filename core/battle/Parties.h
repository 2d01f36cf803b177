#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"

namespace battlesheet {

/// Who is in an action, as far as the battle knows them.
struct Parties {
    /// The unit that acts, tests, or is marked by hand.
    std::optional<UnitIndex> unit;
    std::optional<UnitIndex> target;
    /// Supporters, and friends of the target that give defensive fire.
    std::vector<UnitIndex> helpers;
    /// The side that acts. Nothing for a note, or for what concerns the whole battle.
    std::optional<SideIndex> side;
    /// The target may harm the unit in return.
    bool isMutual = false;

    /// Each once, the unit and its target first.
    std::vector<UnitIndex> units() const;
};

Parties partiesTo(const Battle& battle, const Action& action);

/// Not if they name a unit that joined late, and whose joining has been undone.
bool canBeToldIn(const Battle& battle, const Effects& effects);

} // namespace battlesheet
