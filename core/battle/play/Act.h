#pragma once

#include "battle/play/Evaluator.h"
#include "battle/play/Resolver.h"

namespace battlesheet {

// What playing a club's procedure and working out its odds have in common.

/// A procedure under way.
struct Performance {
    /// Its place in the rule set's procedures.
    int procedure = 0;
    Cast cast;
    std::vector<int> slots;
};

/// Checks the action, and fills in the asks. Nothing if it is refused.
std::optional<Performance> beginAct(Resolver& resolver, const Act& action);

/// From one instruction to the end, or to a throw that has no answer yet.
void performFrom(Resolver& resolver, Performance& performance, int first);

/// Does what one step does to a unit. What would change nothing is dropped.
void alter(Resolver& resolver, const Cast& cast, const Program::Alter& step, int amount);

} // namespace battlesheet
