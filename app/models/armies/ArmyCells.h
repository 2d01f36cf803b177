#pragma once

#include "models/armies/ArmyModel.h"

// What each cell of an army's tree shows, in each role.

namespace battlesheet {

QVariant troopCell(const Army& army, const TroopPlan& troop, const RuleSet& rules, ArmyModel::Field field, int role);
QVariant unitCell(const TroopPlan& troop, const UnitPlan& unit, const RuleSet& rules, ArmyModel::Field field, int role);

QVariant profileCell(const UnitPlan& unit, const RuleSet& rules, const ProfileField& field, int role);

} // namespace battlesheet
