#include "battle/Battle.h"
#include "battle/Conditions.h"
#include "battle/Losses.h"
#include "rules/Harm.h"
#include "rules/Levels.h"

namespace battlesheet {

namespace {

void addUnitToCome(Tally& tally, const Battle& battle, UnitIndex unit)
{
    const UnitState& state = battle.state(unit);
    tally.unitsToCome += 1;
    tally.costToCome += battle.outfitOf(unit).cost();
    if (battle.rules().options.lateUnits == LateUnits::Ignored)
        return;
    tally.total += worth(battle.rules(), battle.typeOf(unit), state.roster.fullStands);
    tally.setsToCome += state.sheet.sets() - state.setsLostBefore;
    tally.figuresToCome += state.roster.isCounted ? state.roster.fullFigures : 0;
}

void addUnitOnTable(Tally& tally, const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const UnitState& state = battle.state(unit);
    const Roster& roster = state.roster;
    const bool isDestroyed = battle.isDestroyed(unit);
    const int cost = battle.outfitOf(unit).cost();
    tally.total += worth(rules, battle.typeOf(unit), roster.fullStands);
    tally.sets += state.sheet.sets() - state.setsLostBefore;
    tally.setsLost += battle.setsLostInBattle(unit);
    tally.units += 1;
    tally.unitsLeft += isDestroyed ? 0 : 1;
    tally.cost += cost;
    tally.costLost += isDestroyed ? cost : 0;
    tally.boxes += state.sheet.boxCount();
    for (std::size_t place = 0; place < rules.tracks.size(); ++place)
        tally.boxes += isHarm(rules, rules.tracks[place]) ? state.tracks.at(place).boxes : 0;
    if (!roster.isCounted)
        return;
    tally.fullFigures += roster.fullFigures;
    tally.figures += roster.figures();
    tally.figuresLost += state.isRemoved ? roster.fullFigures : roster.lost;
    tally.stands += roster.stands();
    tally.malus += roster.malus();
}

} // namespace

Tally Battle::tally(SideIndex index) const
{
    Tally tally{.officers = officersAt({index})};
    for (const TroopIndex each : side(index).troops) {
        tally.officers += isWaiting(each) ? 0 : state(each).officers;
        for (const UnitIndex member : troop(each).units)
            (isWaiting(member) ? addUnitToCome : addUnitOnTable)(tally, *this, member);
    }
    tally.lossNumber = lossNumberFor(*m_rules, tally.total);

    const int late = m_rules->options.lateUnits == LateUnits::Count ? tally.unitsToCome : 0;
    const BreakCount toTheLast{tally.units - tally.unitsLeft, tally.units + late};
    tally.nearestBreak = breakCountOf(*this, index).value_or(toTheLast);
    const BreakMeasure measure = lossMeasureOf(*m_rules);
    tally.losses =
        tally.nearestBreak.by == measure ? tally.nearestBreak : breakCountOf(*this, index, measure).value_or(toTheLast);
    return tally;
}

} // namespace battlesheet
