#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

namespace battlesheet {

/// Adds a unit type for each row of cells copied from a spreadsheet, or changes the type that has its name. The first
/// row holds the headings, and the first column the names. A heading that the rules do not know becomes a stat.
Result<RuleSet> withPastedTypes(RuleSet rules, const QString& cells);

} // namespace battlesheet
