#pragma once

#include "battle/Battle.h"
#include "battle/Scenario.h"

// From one battle to the next.

namespace battlesheet {

/// The same armies at full strength under the same rules, with new dice.
Scenario rematchOf(Scenario scenario);

/// A side's living units, with the figures and Officers that it has left. Their sheets start clean.
Army survivorsOf(const Battle& battle, SideIndex side);

/// An army fit to meet any other: ids are given afresh for each battle.
Army withoutIds(Army army);

} // namespace battlesheet
