#pragma once

#include "battle/Battle.h"

namespace battlesheet {

enum class LossUnit { Sets, Figures, Units };

/// Sets; or with no sheets, units where only tracks and markers tell how they fare, and else figures.
LossUnit lossUnitOf(const RuleSet& rules);
/// Whether a fight can remove figures, or a side is judged by them.
bool losesFigures(const RuleSet& rules);
/// What a side's losses are told in where the `LossUnit` is units: that which its first break goes by.
BreakMeasure lossMeasureOf(const RuleSet& rules);
/// A side's losses, in the rule set's `LossUnit`, or for units in its `lossMeasureOf`.
int lossesOf(const RuleSet& rules, const Tally& tally);
/// The losses at which it is beaten: its Loss Number or its break, or else all that it has.
int breakingPoint(const RuleSet& rules, const Tally& tally);

} // namespace battlesheet
