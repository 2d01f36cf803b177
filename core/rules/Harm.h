#pragma once

#include "rules/RuleSet.h"

namespace battlesheet {

// Which of a club's records count as harm, for charts and reports and for a bare number on a unit. They are those
// that say so. Where none does, they are the tracks that can lead to destruction. Failing those, in a game with no
// pyramids and no rosters to take the harm, it is the first track, or with no track the first counter of a unit.

bool isHarm(const RuleSet& rules, const Track& track);
bool isHarm(const RuleSet& rules, const Counter& counter);
/// Whether any track or counter is.
bool hasHarmRecord(const RuleSet& rules);
/// Whether any says so itself.
bool namesItsHarm(const RuleSet& rules);

} // namespace battlesheet
