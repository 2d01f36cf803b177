#include "rules/Factors.h"

#include <numeric>

namespace battlesheet {
namespace {

Sum withoutZeros(Sum sum)
{
    std::erase_if(sum, [](const Term& term) { return term.value() == 0; });
    return sum;
}

} // namespace

int totalOf(const Sum& sum)
{
    return std::accumulate(sum.begin(), sum.end(), 0, [](int total, const Term& term) { return total + term.value(); });
}

Sum fireFactor(const RuleSet& rules, int stands, bool inControl)
{
    return withoutZeros({{TermKind::Stands, stands, inControl ? rules.fire.passed : rules.fire.failed}});
}

Sum meleeFactor(const RuleSet& rules, const UnitType& type, int stands, int officers, bool supported)
{
    return withoutZeros({{TermKind::CombatValue, 1, type.combatValue},
                         {TermKind::Stands, stands, rules.melee.perStand},
                         {TermKind::Support, supported ? 1 : 0, rules.melee.support},
                         {TermKind::Officers, officers, rules.melee.perOfficer}});
}

Sum meleeScore(const RuleSet& rules, const UnitType& type, int stands, int enemySetsLost)
{
    return withoutZeros({{TermKind::CombatValue, 1, type.combatValue},
                         {TermKind::Stands, stands, rules.melee.scorePerStand},
                         {TermKind::EnemySetsLost, enemySetsLost, rules.melee.scorePerSetLost}});
}

Bites bitesOf(const RuleSet& rules, int factor)
{
    const int count = factor > rules.melee.biteAbove ? (factor - 1) / rules.melee.biteAbove : 0;
    return {count, factor - count * rules.melee.biteAbove};
}

bool shuns(const UnitType& light, const UnitType& other)
{
    return light.evades && other.combatValue > light.combatValue;
}

int evadeHits(const RuleSet& rules, int roll)
{
    return roll <= rules.melee.evadeOneHitUpTo ? 1 : 2;
}

} // namespace battlesheet
