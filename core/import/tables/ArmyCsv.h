#pragma once

#include "battle/Scenario.h"
#include "import/tables/RowReader.h"

namespace battlesheet {

/// One row a unit, with only the columns that the army needs. It imports back the same, in any language.
QByteArray writeArmyCsv(const Army& army, const RuleSet& rules);
/// Reads such a file as it stands: no name is taken for a total, a dash or a ditto mark.
Result<> readArmyCsv(const ArmySheet& sheet, RowReader& reader, ListTree& tree);

} // namespace battlesheet
