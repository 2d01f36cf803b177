#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"

// The suggested order of a half-bound. It guides the players, and nothing enforces it.

namespace battlesheet {

enum class Phase { Officers, Rally, Move, Fire, Charge, Tally };

/// The phases that a rule set has, in order.
std::vector<Phase> phasesOf(const RuleSet& rules);

/// What the active side would usually do next, judged by what has been played in this half-bound.
Phase suggestedPhase(const Battle& battle, const Entries& played);

/// Whether it is still the start of the side's own half-bound: nothing has moved, fired or fought.
bool mayAssignOfficers(const Battle& battle, SideIndex side);

std::vector<UnitIndex> unitsFallingBack(const Battle& battle, SideIndex side);

// A `player` narrows these two to what he plays.

/// The troops that have a unit left and have not tested to move in this half-bound.
std::vector<TroopIndex> troopsToMove(const Battle& battle, SideIndex side, std::string_view player = {});
/// The units that are falling back and have not tried to rally in this half-bound.
std::vector<UnitIndex> unitsToRally(const Battle& battle, SideIndex side, std::string_view player = {});

} // namespace battlesheet
