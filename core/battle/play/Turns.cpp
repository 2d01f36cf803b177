#include "battle/Conditions.h"
#include "battle/play/Procedures.h"

namespace battlesheet {
namespace {

bool isBeaten(const Battle& battle, SideIndex side)
{
    const Tally tally = battle.tally(side);
    return tally.unitsLeft == 0 || isBroken(battle, side) ||
           (battle.rules().plays.lossNumber && tally.setsLost >= tally.lossNumber);
}

} // namespace

void play(Exchange& exchange, const EndHalfBound& /*action*/)
{
    const Battle& battle = exchange.battle();
    const auto [first, second] = bothSides;
    if (!battle.result()) {
        const bool firstBeaten = isBeaten(battle, first);
        const bool secondBeaten = isBeaten(battle, second);
        if (firstBeaten && secondBeaten)
            exchange.record(Decided{});
        else if (firstBeaten || secondBeaten)
            exchange.record(Decided{firstBeaten ? second : first});
    }
    recover(exchange, battle.activeSide());
    const SideIndex next = enemyOf(battle.activeSide());
    exchange.record(HalfBoundEnded{battle.bound() + (next == first ? 1 : 0), next});
}

} // namespace battlesheet
