#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

#include <QString>

namespace battlesheet {

// Weapons and abilities as the text of one cell, a line each. What is written is read back exactly.

/// "9 × Rifle; Shots: 2; Range: 24″". No weapon at all is a dash.
QString weaponLines(const std::vector<Weapon>& weapons, const RuleSet& rules);
/// A stat goes by its id or its name.
Result<std::vector<Weapon>> readWeaponLines(const QString& text, const RuleSet& rules);

/// "Stealth: Hard to see."
QString abilityLines(const std::vector<Ability>& abilities);
Result<std::vector<Ability>> readAbilityLines(const QString& text);

} // namespace battlesheet
