#include "battle/Losses.h"

#include "rules/Features.h"

namespace battlesheet {

namespace {

bool removesFigures(const ProcedureSteps& steps)
{
    return std::ranges::any_of(steps, [](const ProcedureStep& step) {
        const auto* change = std::get_if<ChangeStep>(&step.does);
        const auto* table = std::get_if<TableStep>(&step.does);
        return (change && change->change == Change::Lose) ||
               (table && std::ranges::any_of(table->rows, removesFigures, &TableStep::Row::then));
    });
}

} // namespace

LossUnit lossUnitOf(const RuleSet& rules)
{
    if (rules.plays.sheet)
        return LossUnit::Sets;
    const bool keepsRecords =
        !rules.tracks.empty() || !rules.markers.empty() || !rules.breaks.empty() || !rules.counters.empty();
    return keepsRecords && !hasFeature(rules, Feature::Stands) ? LossUnit::Units : LossUnit::Figures;
}

bool losesFigures(const RuleSet& rules)
{
    return rules.plays.artillery || rules.plays.volleys || lossUnitOf(rules) == LossUnit::Figures ||
           std::ranges::count(rules.breaks, BreakMeasure::Figures, &Break::by) > 0 ||
           std::ranges::any_of(rules.procedures, removesFigures, &Procedure::steps);
}

BreakMeasure lossMeasureOf(const RuleSet& rules)
{
    const auto first = std::ranges::find(rules.breaks, BreakScope::Side, &Break::of);
    return first == rules.breaks.end() ? BreakMeasure::Units : first->by;
}

int lossesOf(const RuleSet& rules, const Tally& tally)
{
    if (lossUnitOf(rules) == LossUnit::Units)
        return tally.losses.out;
    return rules.plays.sheet ? tally.setsLost : tally.figuresLost;
}

int breakingPoint(const RuleSet& rules, const Tally& tally)
{
    if (rules.plays.lossNumber)
        return tally.lossNumber;
    if (lossUnitOf(rules) == LossUnit::Units)
        return tally.losses.needed;
    return rules.plays.sheet ? tally.sets + tally.setsToCome : tally.fullFigures + tally.figuresToCome;
}

} // namespace battlesheet
