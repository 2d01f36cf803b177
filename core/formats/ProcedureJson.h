#pragma once

#include "formats/Json.h"
#include "rules/RuleSet.h"

namespace battlesheet {

/// A rule set's procedures. The rest of it must have been read, since their formulas are checked against it.
void procedureFields(Fields& object, RuleSet& rules);

} // namespace battlesheet
