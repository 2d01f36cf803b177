#pragma once

#include "battle/Scenario.h"

#include <QByteArray>

namespace battlesheet {

/// One row a unit, with only the columns that the army needs. It imports back the same, in any language.
QByteArray writeArmyCsv(const Army& army, const RuleSet& rules);

} // namespace battlesheet
