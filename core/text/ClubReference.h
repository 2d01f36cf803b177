#pragma once

#include "rules/RuleSet.h"
#include "text/Language.h"
#include "text/ReferenceParts.h"

namespace battlesheet {

/// What a quick reference says of a club's own procedures and records, and then its own text. It may be empty.
ReferenceParts clubReference(const Language& language, const RuleSet& rules);
/// Whether `clubReference` has anything to say.
bool hasClubReference(const RuleSet& rules);

} // namespace battlesheet
