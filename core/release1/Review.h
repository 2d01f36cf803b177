#pragma once

#include "armies/ArmyCheck.h"

namespace battlesheet {

using Review = ArmyCheck;

inline Review reviewOf(const Army& army, const RuleSet& rules)
{
    return checkArmy(army, rules);
}

} // namespace battlesheet
