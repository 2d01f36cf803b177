#pragma once

#include "battle/Scenario.h"
#include "rules/Outfit.h"

namespace battlesheet {

// A unit's starting damage as plain counts, for editors. None of these lets a unit begin the battle destroyed.

/// The damage of a sheet with just so many boxes crossed. Those that are crossed already are kept first, Set by Set
/// from the bottom up, so a share of the boxes is about that share of the Sets too.
std::vector<Box> crossedUpTo(const Sheet& sheet, int boxes);
/// The most boxes of a track that can be marked at the start.
int mostMarks(const Outfit& outfit, const Track& track);

/// Whether a unit can begin damaged under these rules.
bool keepsDamage(const RuleSet& rules);
/// The boxes crossed on its sheet, or with no sheets those marked on the first track that harms it.
int mainDamageOf(const UnitPlan& unit, const RuleSet& rules);
/// None at all clears its other tracks too.
void setMainDamage(UnitPlan& unit, const RuleSet& rules, int boxes);

} // namespace battlesheet
