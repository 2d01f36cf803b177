#pragma once

#include "rules/RuleSet.h"

#include <algorithm>

namespace battlesheet {

inline Dice artilleryDice(const ArtilleryRules& rules, const UnitType& battery, TargetClass target, Ammo ammo)
{
    const int ball = battery.ballDice.at(static_cast<std::size_t>(target));
    return {ammo == Ammo::Canister ? ball - rules.canisterFewerDice : ball, rules.faces};
}

inline int artilleryMaximum(const ArtilleryRules& rules, TargetClass target, Ammo ammo)
{
    const int ball = rules.maximum.at(static_cast<std::size_t>(target));
    return ammo == Ammo::Canister ? ball * rules.canisterMultiplier : ball;
}

/// (throw - range / rangeDivisor) / casualtyDivisor, rounded down, from 0 to the maximum.
inline int artilleryCasualties(const ArtilleryRules& rules, int roll, Decimal range, int maximum)
{
    const std::int64_t unit = Decimal::scale * rules.rangeDivisor;
    const std::int64_t casualties = (roll * unit - range.scaled) / (unit * rules.casualtyDivisor);
    return static_cast<int>(std::clamp<std::int64_t>(casualties, 0, maximum));
}

inline Decimal yardsAt(const ArtilleryRules& rules, Decimal range)
{
    return {range.scaled * rules.yardsPerUnit};
}

} // namespace battlesheet
