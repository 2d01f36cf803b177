#pragma once

#include "rules/RuleSet.h"

// What a rule set has a use for. Forms, sheets and reports ask here, and do not work it out from its systems.

namespace battlesheet {

enum class Feature {
    /// Each unit has a sheet of Sets.
    Sheets,
    /// Troops have Officers, and an army has a reserve of them.
    Officers,
    /// Troops test to move. Where the players run all the fighting themselves, they run that too.
    MoveTests,
    /// A side is beaten by the Sets that it has lost, and not only by having no unit left.
    LossNumber,
    /// Units test their morale, and one that fails falls back.
    Morale,
    /// Fire crosses boxes on a sheet.
    Fire,
    /// Units charge and fight hand to hand.
    Melee,
    /// Batteries bombard a target, which is in a posture.
    Artillery,
    /// Volleys fell figures from a unit's ranks.
    Volleys,
    /// A unit can have fewer muskets than figures.
    Muskets,
    /// A friend can support a unit in melee.
    Support,
    /// A charged unit can fire first.
    DefensiveFire,
    /// A melee ends with a winner.
    MeleeWinner,
    /// Every unit needs a number of stands or figures.
    Stands,
    Tracks,
    Markers,
    Traits,
    Stats,
    Counters,
    /// Types or units may have weapons, since the rule set has stats for them.
    WeaponStats,
    /// Troops or sides break when enough of their units are out of action.
    Breaks,
    /// The club has written down dice of its own.
    Procedures,
};

bool hasFeature(const RuleSet& rules, Feature feature);

/// One for each member of `Options`.
enum class RuleOption {
    Placement,
    MoraleTrigger,
    SupportFailure,
    SecondBite,
    Fractions,
    TableUnit,
    FiguresCross,
    LateUnits
};

/// Whether the option makes any difference under these rules.
bool hasOption(const RuleSet& rules, RuleOption option);

/// How alike two rule sets are, to find the one that a house rule set was made from. More is closer.
int likeness(const RuleSet& one, const RuleSet& other);

} // namespace battlesheet
