#pragma once

#include "import/ListEntry.h"

// What each entry is, and what it stands under. The three steps come in this order.

namespace battlesheet {

/// Finds the entries whose strength is that of other units: "1st Brigade, 1800 men".
void findSubtotals(std::vector<ListEntry>& entries);

/// Gives a role to every entry that has none yet.
void settleRoles(std::vector<ListEntry>& entries, const RuleSet& rules);

/// Gives each entry its parent, tells sides from other headings, and skips the headings that hold no unit.
Result<> nest(std::vector<ListEntry>& entries);

} // namespace battlesheet
