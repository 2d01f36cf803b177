#pragma once

#include "analysis/Odds.h"

// Odds for a rule set with no battle: each trial musters fresh units and asks for the odds of one action.

namespace battlesheet {

struct Contender {
    int stands = 3;
    /// With its troop.
    int officers = 2;
    /// A fresh unit of its troop is asked to support it, and takes the usual test.
    bool supported = false;
};

/// A melee between two types of a rule set, or the reason why there can be none.
tl::expected<Odds, Refusal> meleeTrial(const RuleSet& rules, const UnitType& attackerType, Contender attacker,
                                       const UnitType& defenderType, Contender defender);

/// What one shot does to a unit whose troop has the usual Officers.
tl::expected<Risk, Refusal> fireTrial(const RuleSet& rules, Contender firer);

struct RangeTrial {
    int range = 0;
    Chances ball;
    Chances canister;
};

struct ArtilleryTrial {
    /// From 0 to where neither has any effect. A long reach is taken in steps of several units.
    std::vector<RangeTrial> ranges;
    /// The shortest whole range at which ball can expect more casualties than canister.
    std::optional<int> ballTakesOver;
};

/// The casualties of a target with figures to spare.
tl::expected<ArtilleryTrial, Refusal> artilleryTrial(const RuleSet& rules, const UnitType& battery, TargetClass target);

/// A fresh unit of one type, A1, and for a procedure that has a target one of another, B1. `harm` is marked beforehand
/// on the target, or with no target on the unit.
tl::expected<Battle, Refusal> trialBattle(const RuleSet& rules, const Procedure& procedure, const UnitType& unit,
                                          const UnitType& target, int harm);
/// The procedure in that battle, with its defaults.
Act trialAct(const Procedure& procedure);

} // namespace battlesheet
