#pragma once

#include "battle/Battle.h"
#include "battle/Refusal.h"
#include "battle/Scenario.h"

#include <tl/expected.hpp>

namespace battlesheet {

/// Something unusual about an army, which may be just what its owner wants.
struct Advice {
    enum class Kind {
        SmallTroop,      // has: its units; usual: the fewest
        LargeTroop,      // has: its units; usual: the most
        LossOutOfReach,  // has: the army's Sets; usual: its Loss Number
        UnusualOfficers, // has: its Officers; usual: what the rules give it
    };

    Kind kind = Kind::SmallTroop;
    int has = 0;
    int usual = 0;
    /// The troop's name.
    std::string subject;
};

constexpr int fewestUnitsInTroop = 4;
constexpr int mostUnitsInTroop = 6;

/// An army on its own under a rule set, even a half-written one.
struct ArmyCheck {
    /// Of the units that can take the field.
    Tally tally;
    std::vector<Advice> advice;
    /// Why the first of the other units cannot.
    std::optional<Refusal> refusal;
};

ArmyCheck checkArmy(const Army& army, const RuleSet& rules);

/// The roster of a unit under a rule set, which may lack its type.
tl::expected<Roster, Refusal> rosterUnder(const RuleSet& rules, const UnitPlan& unit);

} // namespace battlesheet
