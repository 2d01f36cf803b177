#include "battle/Battle.h"

namespace battlesheet {

// Each state is made anew from what stands on the table, so that a record which is added later is hidden by default.
Battle Battle::withBlankSheets(SideIndex hidden) const
{
    Battle seen = *this;
    OrderOfBattle& order = seen.editOrder();
    for (const UnitIndex each : unitsOf(hidden)) {
        const UnitState& real = state(each);
        UnitState shown{.roster = real.roster,
                        .fallingBack = real.fallingBack,
                        .fired = real.fired,
                        .fought = real.fought,
                        .markers = real.markers,
                        .dueIn = real.dueIn};
        if (m_rules->plays.sheet)
            shown.sheet = Sheet(m_rules->sheet);
        shown.roster.lost -= real.roster.malus();
        shown.isRemoved = isDestroyed(each);
        seen.m_units.at(each.value) = shown;

        Unit& named = order.units.at(each.value);
        named = {.id = named.id, .name = named.name, .type = named.type, .troop = named.troop, .player = named.player};
        if (isWaiting(each)) {
            order.unitsById.erase(named.id);
            std::erase(order.troops.at(named.troop.value).units, each);
        }
    }
    for (const TroopIndex each : side(hidden).troops) {
        seen.m_troops.at(each.value) = {.moved = state(each).moved, .markers = state(each).markers};
        if (isWaiting(each)) {
            order.troopsById.erase(troop(each).id);
            std::erase(order.sides.at(hidden.value).troops, each);
        }
    }
    seen.m_reserves.at(hidden.value) = 0;
    seen.m_sideCounts.at(hidden.value) = {};
    return seen;
}

} // namespace battlesheet
