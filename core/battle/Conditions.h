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

/// How near some units are to one break.
struct BreakCount {
    int out = 0;
    int needed = 0;

    bool isBroken() const { return needed > 0 && out >= needed; }
};

/// By the break that is nearest. Nothing where the rule set has none for troops, or for sides.
std::optional<BreakCount> breakCountOf(const Battle& battle, TroopIndex troop);
std::optional<BreakCount> breakCountOf(const Battle& battle, SideIndex side);

template <class TroopOrSide>
bool isBroken(const Battle& battle, TroopOrSide index)
{
    return breakCountOf(battle, index).value_or(BreakCount()).isBroken();
}

/// The boxes marked on the tracks that lead to the unit's end.
int harmMarkedOn(const Battle& battle, UnitIndex unit);

} // namespace battlesheet
