#pragma once

#include "import/ArmyImport.h"
#include "import/ListTree.h"

namespace battlesheet {

/// A whole number within the limits of what it counts.
Result<int> countOf(const WrittenField& field, Column column);

/// Whether every unit must give stands, figures or men under these rules. A skirmisher is one man, and need not.
bool needsStrength(const RuleSet& rules);
/// The player's ratio, or 1 where a figure is always one man.
std::optional<int> menPerFigure(const UnitType& type, const RuleSet& rules, const ImportChoices& choices);

/// The unit, checked against the rules.
Result<UnitPlan> planOf(const UnitFields& fields, const UnitType& type, const RuleSet& rules,
                        const ImportChoices& choices);

/// Reads a cell such as "4", "4*", "four" or "about 600 men" into the unit. A number with no word counts `column`.
/// Returns any remarks. What is no strength at all is kept as written, for `countOf` to refuse.
QStringList readStrengthCell(const WrittenField& cell, Column column, UnitFields& unit);

} // namespace battlesheet
