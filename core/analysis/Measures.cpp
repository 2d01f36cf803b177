#include "analysis/Measures.h"

#include "battle/Verbs.h"

#include <algorithm>
#include <functional>

namespace battlesheet {

int strengthLeft(const Battle& battle, UnitIndex unit)
{
    if (const auto track = mainTrackOf(battle, unit); track && lossUnitOf(battle.rules()) == LossUnit::Units) {
        const TrackMarks marks = battle.state(unit).tracks.at(*track);
        return marks.boxes - marks.marked;
    }
    return lossUnitOf(battle.rules()) == LossUnit::Sets ? battle.setsLeft(unit) : battle.state(unit).roster.figures();
}

bool hasFigures(const Battle& battle)
{
    return std::ranges::any_of(battle.units(), [&](UnitIndex unit) { return battle.state(unit).roster.isCounted; });
}

std::vector<ResultLine> resultLinesOf(const Battle& now)
{
    const Battle& battle = now.whenDecided();
    using enum ResultLine::Kind;
    const Systems& plays = battle.rules().plays;
    const Tally first = battle.tally(bothSides[0]);
    const Tally second = battle.tally(bothSides[1]);
    const auto figuresLost = [](const Tally& tally) { return tally.fullFigures - tally.figures; };

    std::vector<ResultLine> lines;
    const auto add = [&](ResultLine::Kind kind, auto valueOf) {
        lines.push_back({kind, {std::invoke(valueOf, first), std::invoke(valueOf, second)}});
    };
    if (battle.keepsPoints())
        lines.push_back({Points, {battle.points(bothSides[0]), battle.points(bothSides[1])}});
    if (plays.sheet)
        add(SetsLost, &Tally::setsLost);
    if (plays.lossNumber)
        add(LossNumber, &Tally::lossNumber);
    add(Units, &Tally::units);
    if (first.unitsToCome + second.unitsToCome > 0)
        add(UnitsToCome, &Tally::unitsToCome);
    add(UnitsDestroyed, [](const Tally& tally) { return tally.units - tally.unitsLeft; });
    if (battle.hasCosts()) {
        add(Cost, [](const Tally& tally) { return tally.cost + tally.costToCome; });
        add(CostLost, &Tally::costLost);
    }
    if (lossUnitOf(battle.rules()) == LossUnit::Figures || figuresLost(first) > 0 || figuresLost(second) > 0) {
        add(Figures, &Tally::fullFigures);
        add(FiguresLost, figuresLost);
        for (const UnitIndex unit : battle.units()) {
            if (const Roster& roster = battle.state(unit).roster; roster.isCounted && battle.isDestroyed(unit))
                lines.back().values.at(battle.sideOf(unit).value) += roster.figures();
        }
    }
    if (plays.officers)
        add(OfficersLeft, &Tally::officers);
    return lines;
}

} // namespace battlesheet
