#pragma once

#include "rules/RuleSet.h"

#include <algorithm>

namespace battlesheet {

constexpr bool passes(int roll, int level)
{
    return roll <= level;
}

inline int controlLevel(const RuleSet& rules, int officers)
{
    return std::min(rules.officers.controlBase + rules.officers.controlPerOfficer * officers, Dice::percentageMaximum);
}

/// `modifier` is what the unit's states, markers and traits add.
inline int moraleLevel(const RuleSet& rules, int standingSets, int officers, int modifier)
{
    const MoraleRules& morale = rules.morale;
    return std::clamp(morale.base + morale.perSet * standingSets + morale.perOfficer * officers + modifier, 0,
                      Dice::percentageMaximum);
}

/// How far a unit may move, in table units, after its troop's control test.
inline int moveAllowance(const RuleSet& rules, const UnitType& type, bool passed)
{
    return passed ? type.move : rules.officers.failedMove;
}

/// What a unit at full strength adds to its side's T.
inline int worth(const RuleSet& rules, const UnitType& type, int stands)
{
    return stands + (type.heavy ? rules.victory.heavyBonus * stands : 0);
}

inline int lossNumberFor(const RuleSet& rules, int total)
{
    return static_cast<int>((std::int64_t{total} * rules.victory.lossPercent + 99) / 100);
}

} // namespace battlesheet
