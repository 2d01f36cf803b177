#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"

// A report may be posted between two evenings of one battle. So until there is a result it tells nothing of units that
// are still to come. `battle` is the battle as it stands now.

namespace battlesheet {

bool isSecret(const Battle& battle, UnitIndex unit);
/// Whether it tells of any such unit.
bool isSecret(const Battle& battle, const Entry& entry);

} // namespace battlesheet
