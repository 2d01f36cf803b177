#include "report/Spoilers.h"

#include "battle/Parties.h"

#include <algorithm>

namespace battlesheet {

bool isSecret(const Battle& battle, UnitIndex unit)
{
    return !battle.result() && battle.isWaiting(unit);
}

bool isSecret(const Battle& battle, const Entry& entry)
{
    if (battle.result() || std::holds_alternative<EndHalfBound>(entry.action))
        return false;
    const auto isToCome = [&](auto unitOrTroop) { return battle.isWaiting(unitOrTroop); };
    return std::ranges::any_of(partiesTo(battle, entry.action).units(), isToCome) ||
           std::ranges::any_of(entry.effects, [&](const Effect& effect) {
               const Mentions named = mentionsOf(effect);
               return std::ranges::any_of(named.units, isToCome) || std::ranges::any_of(named.troops, isToCome);
           });
}

} // namespace battlesheet
