#pragma once

#include "battle/Scenario.h"
#include "text/Error.h"

#include <vector>

// The rule sets and sample battles that are built into the program.

namespace battlesheet {

const std::vector<RuleSet>& shippedRuleSets();
/// Small rule sets to start a procedure from. Each has one, with the records that it needs and a type with usual stats.
const std::vector<RuleSet>& procedurePatterns();

/// In the order in which a newcomer should try them.
QStringList sampleNames();
Result<Scenario> sampleScenario(const QString& name);

} // namespace battlesheet
