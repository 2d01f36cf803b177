#pragma once

#include "print/Article.h"
#include "rules/RuleSet.h"

namespace battlesheet {

/// The quick reference's part on tracks, markers, traits and breaks. Empty where the rule set has none.
Passages clubReference(const RuleSet& rules);

} // namespace battlesheet
