#pragma once

#include "battle/OrderOfBattle.h"
#include "battle/Refusal.h"
#include "battle/Scenario.h"

namespace battlesheet {

/// Refuses a formation's id that is used twice, a formation that is not there, and one that is part of itself.
std::optional<Refusal> checkFormations(const Army& army);

/// The formation with this id, and each one above it. The lowest comes first.
std::vector<const Formation*> chainAbove(const std::vector<Formation>& formations, const std::string& id);

/// Gives each troop its `label`.
void labelTroops(OrderOfBattle& order);

} // namespace battlesheet
