#pragma once

#include "battle/Battle.h"
#include "rules/Factors.h"

#include <optional>
#include <vector>

namespace battlesheet {

// What follows from a unit's tracks, markers and traits.

/// The traits, states and markers that a unit has just now, with its troop's markers.
std::vector<const Condition*> conditionsOf(const Battle& battle, UnitIndex unit);
/// A named line for each of them that adds to this sum.
Sum conditionTerms(const Battle& battle, UnitIndex unit, int Adjustments::* sum);
/// The first of them that forbids this, or null.
const Condition* banOn(const Battle& battle, UnitIndex unit, Ban ban);

/// Whether it has reached this state or gone beyond it, or it or its troop bears this marker.
bool hasReached(const Battle& battle, UnitIndex unit, const std::string& id);

/// By the break that is nearest. Nothing where the rule set has none for troops, or for sides.
std::optional<BreakCount> breakCountOf(const Battle& battle, TroopIndex troop);
std::optional<BreakCount> breakCountOf(const Battle& battle, SideIndex side, std::optional<BreakMeasure> onlyBy = {});

template <class TroopOrSide>
bool isBroken(const Battle& battle, TroopOrSide index)
{
    return breakCountOf(battle, index).value_or(BreakCount()).isBroken();
}

/// The boxes marked on its tracks, and what its counters have gained, where they count as harm.
int harmMarkedOn(const Battle& battle, UnitIndex unit);

} // namespace battlesheet
