#include "battle/Losses.h"

#include "rules/Features.h"

namespace battlesheet {

LossUnit lossUnitOf(const RuleSet& rules)
{
    if (rules.plays.sheet)
        return LossUnit::Sets;
    const bool keepsRecords = !rules.tracks.empty() || !rules.markers.empty() || !rules.breaks.empty();
    return keepsRecords && !hasFeature(rules, Feature::Stands) ? LossUnit::Units : LossUnit::Figures;
}

int lossesOf(const RuleSet& rules, const Tally& tally)
{
    if (lossUnitOf(rules) == LossUnit::Units)
        return tally.unitsOut;
    return rules.plays.sheet ? tally.setsLost : tally.fullFigures - tally.figures;
}

int breakingPoint(const RuleSet& rules, const Tally& tally)
{
    if (rules.plays.lossNumber)
        return tally.lossNumber;
    if (lossUnitOf(rules) == LossUnit::Units)
        return tally.unitsToBreak;
    return rules.plays.sheet ? tally.sets : tally.fullFigures;
}

} // namespace battlesheet
