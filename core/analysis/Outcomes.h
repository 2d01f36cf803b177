#pragma once

#include "battle/Resolve.h"

#include <functional>
#include <optional>

namespace battlesheet {

/// Shown each way that an action can end, with its chance. The chances sum to 1.
using OutcomeVisitor = std::function<void(const Resolution& outcome, double chance)>;

/// Plays an action once for each distinct way that its throws can go, with the gentlest boxes and the usual Officers.
///
/// One throw stands for its whole band, and one path for all that reach a `Milestone` alike: a melee with both supports
/// is some 130 outcomes, not 100^6. So an outcome's battle is exact, but its dice, and its effects before its last
/// milestone, are only examples.
std::optional<Refusal> forEachOutcome(const Battle& battle, const Action& action, const OutcomeVisitor& visit);

} // namespace battlesheet
