#pragma once

#include "rules/RuleSet.h"

#include <string>
#include <vector>

namespace battlesheet {

enum class TermKind { CombatValue, Stands, Support, Officers, EnemySetsLost, Modifier };

/// One line of a sum, such as 3 stands x 15.
struct Term {
    TermKind kind = TermKind::Modifier;
    int count = 1;
    int each = 0;
    /// A named modifier's name.
    std::string name;

    int value() const { return count * each; }
    bool operator==(const Term&) const = default;
};

using Sum = std::vector<Term>;

int totalOf(const Sum& sum);

Sum fireFactor(const RuleSet& rules, int stands, bool inControl);
Sum meleeFactor(const RuleSet& rules, const UnitType& type, int stands, int officers, bool supported);
Sum meleeScore(const RuleSet& rules, const UnitType& type, int stands, int enemySetsLost);

/// The top-row hits that a factor deals with no throw, and what is left of it to throw for.
struct Bites {
    int count = 0;
    int factorLeft = 0;
};

Bites bitesOf(const RuleSet& rules, int factor);

/// Whether a unit of the first type will neither attack the second nor stand against it.
bool shuns(const UnitType& light, const UnitType& other);
int evadeHits(const RuleSet& rules, int roll);

} // namespace battlesheet
