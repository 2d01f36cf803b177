#pragma once

#include "battle/Effect.h"
#include "battle/Ids.h"
#include "battle/Scenario.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace battlesheet {

/// A number, or the id of one of the rule set's named modifiers.
using Modifier = std::variant<int, std::string>;
using Modifiers = std::vector<Modifier>;

// ---- By hand: no dice

struct Cross {
    UnitId unit;
    Box box;
};

struct Restore {
    UnitId unit;
    Box box;
};

struct PlainHit {
    UnitId unit;
    int total = 0;
};

/// Negative figures come back.
struct Casualties {
    UnitId unit;
    int figures = 0;
};

struct Assign {
    SideId side;
    TroopId from;
    TroopId to;
    int count = 1;
};

/// The umpire adds Officers to a troop or the reserve, or with a negative count removes them.
struct AdjustOfficers {
    SideId side;
    TroopId at;
    int count = 1;
};

struct SetStatus {
    UnitId unit;
    Status status = Status::Steady;
};

/// Changes only what is given. No muskets means that all the living fire.
struct EditUnit {
    UnitId unit;
    std::optional<std::string> name;
    std::optional<TroopId> troop;
    std::optional<int> muskets;
    /// Those carried to the next volley on it.
    std::optional<int> tenths;
};

/// A late unit comes on.
struct Reinforce {
    TroopId troop;
    UnitPlan unit;
};

struct EndHalfBound {};

struct Note {
    std::string text;
    /// For a note added in review: the number of actions after which it belongs.
    std::optional<int> at;
};

// ---- Tests

struct Move {
    TroopId troop;
};

/// Every troop of a side that has a unit left and has not yet tested in this half-bound.
struct MoveAll {
    SideId side;
};

struct Close {
    UnitId unit;
};

struct TestMorale {
    UnitId unit;
};

struct Rally {
    UnitId unit;
};

struct RallyAll {
    SideId side;
};

// ---- Harm

struct Fire {
    UnitId unit;
    UnitId target;
    Modifiers modifiers;
};

struct Melee {
    UnitId unit;
    UnitId target;
    std::optional<UnitId> attackerSupport;
    std::optional<UnitId> defenderSupport;
    Modifiers attackerModifiers;
    Modifiers defenderModifiers;
};

/// The closing test, the target's fire if it gives any, and the melee.
struct Charge {
    Melee melee;
    bool defensiveFire = false;
    Modifiers fireModifiers;
};

struct Bombard {
    UnitId unit;
    UnitId target;
    Ammo ammo = Ammo::Ball;
    std::string posture;
    Decimal range;
};

/// With a `replyPercent` the target fires back at once, both at their strength before the exchange.
struct Volley {
    UnitId unit;
    UnitId target;
    Decimal percent;
    std::optional<int> firers;
    std::optional<Decimal> replyPercent;
    std::optional<int> replyFirers;
};

struct CatchUp;

/// What a player asks for. One action is one row of the log and one undo.
using Action = std::variant<Cross, Restore, PlainHit, Casualties, Assign, AdjustOfficers, SetStatus, EditUnit,
                            Reinforce, EndHalfBound, Note, Move, MoveAll, Close, TestMorale, Rally, RallyAll, Fire,
                            Melee, Charge, Bombard, Volley, CatchUp>;

/// A stretch played on paper, as one step. It holds only actions by hand.
struct CatchUp {
    std::vector<Action> steps;
};

} // namespace battlesheet
