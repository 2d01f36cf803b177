#pragma once

#include "battle/Scenario.h"
#include "text/Error.h"

#include <vector>

// The rule sets and sample battles that are built into the program.

namespace battlesheet {

const std::vector<RuleSet>& shippedRuleSets();

/// In the order in which a newcomer should try them.
QStringList sampleNames();
Result<Scenario> sampleScenario(const QString& name);

} // namespace battlesheet
