#pragma once

#include "battle/Resolve.h"

#include <functional>
#include <optional>

namespace battlesheet {

/// Shown each way that an action can end, with its chance. The chances sum to 1.
using OutcomeVisitor = std::function<void(const Resolution& outcome, double chance)>;

/// Plays an action once for each distinct way that its throws can go, with the gentlest boxes and the usual Officers.
///
/// Throws that lead to the same result are merged, and one of them stands for the rest: a melee with both supports is
/// some 130 outcomes, not 100^6. So an outcome's battle is exact, but the dice in its effects are only examples.
std::optional<Refusal> forEachOutcome(const Battle& battle, const Action& action, const OutcomeVisitor& visit);

} // namespace battlesheet
