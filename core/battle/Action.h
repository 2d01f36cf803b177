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
    static constexpr auto storedAs = "cross";
    UnitId unit;
    Box box;
};

struct Restore {
    static constexpr auto storedAs = "restore";
    UnitId unit;
    Box box;
};

struct PlainHit {
    static constexpr auto storedAs = "hit";
    UnitId unit;
    int total = 0;
    /// Further hits, taken in order after the first.
    std::vector<int> more;
    /// The enemy that gets the credit, here and wherever else harm is entered by hand.
    std::optional<UnitId> from;
};

/// Negative figures come back.
struct Casualties {
    static constexpr auto storedAs = "casualties";
    UnitId unit;
    int figures = 0;
    std::optional<UnitId> from;
};

struct Assign {
    static constexpr auto storedAs = "assign";
    SideId side;
    TroopId from;
    TroopId to;
    int count = 1;
};

/// The umpire adds Officers to a troop or the reserve, or with a negative count removes them.
struct AdjustOfficers {
    static constexpr auto storedAs = "adjust-officers";
    SideId side;
    TroopId at;
    int count = 1;
};

struct SetStatus {
    static constexpr auto storedAs = "set-status";
    UnitId unit;
    Status status = Status::Steady;
};

/// Changes only what is given. No muskets means that all the living fire.
struct EditUnit {
    static constexpr auto storedAs = "edit-unit";
    UnitId unit;
    std::optional<std::string> name;
    std::optional<TroopId> troop;
    std::optional<int> muskets;
    /// Those carried to the next volley on it.
    std::optional<int> tenths;
    /// A few words for its card. An empty one removes them.
    std::optional<std::string> note;
    /// In place of its own. Its type's stay.
    std::optional<std::vector<std::string>> traits;
    /// Those that are not named stay as they are.
    std::map<std::string, std::string> stats;
    std::map<std::string, TrackSize> tracks;
};

/// Marks boxes on a track, or with a negative number clears them.
struct Mark {
    static constexpr auto storedAs = "mark";
    UnitId unit;
    std::string track;
    int boxes = 1;
    /// In place of `boxes`: it marks or clears until so many are marked, and never overflows.
    std::optional<int> to;
    std::optional<UnitId> from;
    /// Clearing begins with the marks that have overflowed, so that it takes back what marking did.
    bool withOverflow = false;
};

/// Changes a counter by `add` or sets it `to` a number. A unit stands for its troop or side too, and a troop for its
/// side.
struct Count {
    static constexpr auto storedAs = "count";

    std::string counter;
    std::optional<UnitId> unit;
    std::optional<TroopId> troop;
    std::optional<SideId> side;
    std::optional<int> add;
    std::optional<int> to;
    std::optional<UnitId> from;
};

/// Takes a unit off the table, whatever its sheet shows, or brings it back.
struct Remove {
    static constexpr auto storedAs = "remove";

    UnitId unit;
    /// In the players' own words, such as "routed". It may be empty.
    std::string reason;
    bool on = true;
    std::optional<UnitId> from;
};

/// Names a unit or a troop, whichever bears this marker.
struct SetMarker {
    static constexpr auto storedAs = "set-marker";
    std::optional<UnitId> unit;
    std::optional<TroopId> troop;
    std::string marker;
    bool on = true;
};

/// A late unit comes on.
struct Reinforce {
    static constexpr auto storedAs = "reinforce";
    TroopId troop;
    UnitPlan unit;
};

/// The umpire changes the rule set's options from here on. Those left out stay as they are.
struct SetOptions {
    static constexpr auto storedAs = "set-options";
    std::optional<Placement> placement;
    std::optional<MoraleTrigger> moraleTrigger;
    std::optional<SupportFailure> supportFailure;
    std::optional<SecondBite> secondBite;
    std::optional<Fractions> fractions;
    std::optional<TableUnit> tableUnit;
    std::optional<FiguresCross> figuresCross;
    std::optional<LateUnits> lateUnits;

    /// Names only the options that differ.
    static SetOptions between(const Options& before, const Options& after);
    Options appliedTo(const Options& before) const;
};

/// Names a waiting unit, or a troop for all of its waiting units. With no bound they come on now.
struct Arrive {
    static constexpr auto storedAs = "arrive";
    std::optional<UnitId> unit;
    std::optional<TroopId> troop;
    std::optional<int> bound;
};

/// With no side, nobody holds the objective.
struct Hold {
    static constexpr auto storedAs = "hold";
    std::string objective;
    std::optional<SideId> side;
};

/// With no winner, the battle is decided on points.
struct EndBattle {
    static constexpr auto storedAs = "end-battle";
    /// A side, or `drawId`.
    std::optional<SideId> winner;
    /// The loser has given up, and it is not the umpire's word.
    bool conceded = false;
    std::string reason;
};

/// It is refused unless the bound and side that it names are those in play, so a late request ends no other.
struct EndHalfBound {
    static constexpr auto storedAs = "end-half-bound";
    std::optional<int> bound;
    std::optional<SideId> side;
};

/// Says who plays a side, a troop or a unit from now on. An empty name is nobody.
struct SetPlayer {
    static constexpr auto storedAs = "set-player";
    std::string player;
    std::optional<SideId> side;
    std::optional<TroopId> troop;
    std::optional<UnitId> unit;
};

struct Note {
    static constexpr auto storedAs = "note";
    std::string text;
    /// For a note added in review: the number of actions after which it belongs.
    std::optional<int> at;
};

// ---- Tests

struct Move {
    static constexpr auto storedAs = "move";
    TroopId troop;
};

/// Every troop of a side that has a unit left and has not yet tested in this half-bound.
struct MoveAll {
    static constexpr auto storedAs = "move-all";
    SideId side;
    /// Only his, if one is named.
    std::string player;
};

struct Close {
    static constexpr auto storedAs = "close";
    UnitId unit;
};

struct TestMorale {
    static constexpr auto storedAs = "morale";
    UnitId unit;
};

struct Rally {
    static constexpr auto storedAs = "rally";
    UnitId unit;
};

/// Every unit of a side that is falling back and has not yet tried in this half-bound.
struct RallyAll {
    static constexpr auto storedAs = "rally-all";
    SideId side;
    /// Only his, if one is named.
    std::string player;
};

// ---- Harm

struct Fire {
    static constexpr auto storedAs = "fire";
    UnitId unit;
    UnitId target;
    Modifiers modifiers;
};

struct Melee {
    static constexpr auto storedAs = "melee";
    UnitId unit;
    UnitId target;
    std::optional<UnitId> attackerSupport;
    std::optional<UnitId> defenderSupport;
    Modifiers attackerModifiers;
    Modifiers defenderModifiers;
};

/// A unit that shoots at a charger. A battery gives canister, and only a battery needs a range and a posture.
struct DefensiveShot {
    UnitId unit;
    Decimal range;
    /// The charger's. Left empty, it is the first that fits his arm.
    std::string posture;
};

/// The closing test, any defensive fire, and the melee.
struct Charge {
    static constexpr auto storedAs = "charge";
    Melee melee;
    /// The target shoots first.
    bool defensiveFire = false;
    Modifiers fireModifiers;
    /// Then these do, in order, until the charger is driven off.
    std::vector<DefensiveShot> fireFrom;
    /// The units have met already, so there is no test to close.
    bool inContact = false;
};

struct Bombard {
    static constexpr auto storedAs = "bombard";
    UnitId unit;
    UnitId target;
    Ammo ammo = Ammo::Ball;
    std::string posture;
    Decimal range;
};

/// With a `replyPercent` the target fires back at once, both at their strength before the exchange.
struct Volley {
    static constexpr auto storedAs = "volley";
    UnitId unit;
    UnitId target;
    Decimal percent;
    std::optional<int> firers;
    std::optional<Decimal> replyPercent;
    std::optional<int> replyFirers;
};

/// A tick, a number, or the id of a choice.
using AskValue = std::variant<bool, int, std::string>;

/// A unit follows one of the club's own procedures.
struct Act {
    static constexpr auto storedAs = "act";

    std::string procedure;
    UnitId unit;
    std::optional<UnitId> target;
    /// By name. Left out, it is the unit's first.
    std::optional<std::string> weapon;
    /// By the ids of the procedure's asks. The others take their defaults.
    std::map<std::string, AskValue> with;
};

struct CatchUp;
struct Several;

/// What a player asks for. One action is one row of the log and one undo, where it is known by its `storedAs`.
using Action = std::variant<Cross, Restore, PlainHit, Casualties, Assign, AdjustOfficers, SetStatus, EditUnit,
                            Reinforce, EndHalfBound, Note, Move, MoveAll, Close, TestMorale, Rally, RallyAll, Fire,
                            Melee, Charge, Bombard, Volley, CatchUp, SetOptions, Mark, SetMarker, Arrive, Hold,
                            EndBattle, SetPlayer, Count, Remove, Several, Act>;

/// A stretch played on paper, as one step. It holds only actions by hand.
struct CatchUp {
    static constexpr auto storedAs = "catch-up";
    std::vector<Action> steps;
};

/// Marks on the units of one side that belong together, such as two hits and a marker, as one step.
struct Several {
    static constexpr auto storedAs = "several";

    std::vector<Action> steps;
};

} // namespace battlesheet
