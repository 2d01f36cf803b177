#pragma once

#include "battle/Battle.h"

namespace battlesheet {

enum class LossUnit { Sets, Figures, Units };

/// Sets; or with no sheets, units where only tracks and markers tell how they fare, and else figures.
LossUnit lossUnitOf(const RuleSet& rules);
/// A side's losses, in the rule set's `LossUnit`.
int lossesOf(const RuleSet& rules, const Tally& tally);
/// The losses at which it is beaten: its Loss Number or its break, or else all that it has.
int breakingPoint(const RuleSet& rules, const Tally& tally);

} // namespace battlesheet
