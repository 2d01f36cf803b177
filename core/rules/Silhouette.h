#pragma once

#include "rules/RuleSet.h"

namespace battlesheet {

/// What a unit's figures are drawn as. It changes no rule.
enum class Silhouette { Foot, Horse, Gun, Elephant };

/// By its arm. Elephants have no arm of their own, so they are known by the type's id or name.
Silhouette silhouetteOf(const UnitType& type);

} // namespace battlesheet
