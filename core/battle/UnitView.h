#pragma once

#include "battle/Battle.h"
#include "rules/Silhouette.h"

namespace battlesheet {

// What there is to show of a unit or a troop, as plain data. Cards, the large sheet, paper, JSON and the screen reader
// all draw from these, and none of them asks the rule set what it plays: a part that is not played is not there.

/// Whose eyes a view is for. With hidden sheets, a side sees of its enemy only what stands on the table.
struct Viewer {
    /// Nothing for the umpire, and wherever sheets are open.
    std::optional<SideIndex> confinedTo;

    bool sees(SideIndex side) const { return !confinedTo || *confinedTo == side; }
    /// Whether it may know at all of a unit or a troop. The enemy's that are still to come are a secret.
    bool knowsOf(const Battle& battle, UnitIndex unit) const
    {
        return sees(battle.sideOf(unit)) || !battle.isWaiting(unit);
    }
    bool knowsOf(const Battle& battle, TroopIndex troop) const
    {
        return sees(battle.troop(troop).side) || !battle.isWaiting(troop);
    }
};

/// A unit's pyramids.
struct SheetRecord {
    Sheet sheet;
    int setsLeft = 0;

    bool operator==(const SheetRecord&) const = default;
};

/// A state, a trait or a stat, by the rule set's id and name.
struct NamedRecord {
    std::string id;
    std::string name;
    /// It may be empty.
    std::string description;

    bool operator==(const NamedRecord&) const = default;
};

/// One of a unit's tracks, at this unit's size.
struct TrackRecord {
    struct Box {
        /// Either may be empty.
        std::string value;
        /// The name of the state that marking this box reaches.
        std::string state;

        bool operator==(const Box&) const = default;
    };

    /// Its place in the rule set's tracks.
    int place = 0;
    std::string id;
    std::string name;
    /// Never none.
    std::vector<Box> boxes;
    int marked = 0;
    bool destroys = false;
    std::optional<NamedRecord> state;
    /// The boxes of each model, or none where they are one run.
    std::vector<int> groups;

    int size() const { return static_cast<int>(boxes.size()); }
    /// That of the first open box. It may be empty.
    std::string value() const { return marked < size() ? boxes[marked].value : std::string(); }
    bool operator==(const TrackRecord&) const = default;
};

/// A marker that this unit, or this troop, can bear.
struct MarkerRecord {
    /// Its place in the rule set's markers.
    int place = 0;
    std::string id;
    std::string name;
    bool isSet = false;
    std::string description;

    bool operator==(const MarkerRecord&) const = default;
};

struct StatRecord : NamedRecord {
    std::string text;

    bool operator==(const StatRecord&) const = default;
};

struct CounterRecord {
    /// Its place in the rule set's counters.
    int place = 0;
    std::string id;
    std::string name;
    int value = 0;
    int least = 0;
    int most = 0;

    bool operator==(const CounterRecord&) const = default;
};

struct WeaponRecord {
    std::string name;
    int count = 1;
    /// Those that it has, in the rule set's order.
    std::vector<StatRecord> stats;

    bool operator==(const WeaponRecord&) const = default;
};

/// What only volleys need.
struct VolleyRecord {
    int firers = 0;
    /// Not all the living have muskets.
    bool isShortOfMuskets = false;
    bool carriesTenths = false;
    int tenths = 0;

    bool operator==(const VolleyRecord&) const = default;
};

/// What a unit adds to its dice, with the stands that it has now and no Officer.
struct Factors {
    /// After a passed control test, and after a failed one where there are such tests.
    std::optional<int> fire;
    std::optional<int> fireOutOfControl;
    std::optional<ByTargetClass> ballDice;
    std::optional<int> combatValue;
    std::optional<int> melee;
    std::optional<int> score;

    bool operator==(const Factors&) const = default;
};

struct UnitView {
    UnitId id;
    std::string name;
    SideIndex side;
    TroopId troop;
    std::string typeId;
    std::string typeName;
    Silhouette silhouette = Silhouette::Foot;
    std::string player;
    std::string notes;
    Status status = Status::Steady;
    /// In this half-bound.
    bool fired = false;
    bool fought = false;
    /// Nothing for a unit that has neither stands nor figures.
    std::optional<int> stands;

    /// Each is missing where it is not played, or is hidden from the viewer.
    std::optional<Roster> roster;
    /// Its figures are drawn, with the means to remove them: the rules take them, or some have been taken by hand.
    bool showsFigures = false;
    std::optional<SheetRecord> sheet;
    std::optional<VolleyRecord> volleys;
    std::optional<int> morale;
    Factors factors;

    /// Markers stand on the table, so every viewer has them. The rest are empty where they are hidden.
    std::vector<MarkerRecord> markers;
    std::vector<TrackRecord> tracks;
    std::vector<NamedRecord> traits;
    std::vector<StatRecord> stats;
    /// A few words for its card, written in play. `notes` are the army list's.
    std::string note;
    /// The bound that it waits for.
    std::optional<int> dueIn;
    /// The reason, which may be empty, for which it was removed. Every viewer has it.
    std::optional<std::string> removed;
    std::vector<CounterRecord> counters;
    /// Its points value, if it has one.
    std::optional<int> cost;
    std::vector<WeaponRecord> weapons;
    std::vector<Ability> abilities;

    bool isDestroyed() const { return status == Status::Destroyed; }
    bool operator==(const UnitView&) const = default;
};

struct TroopView {
    struct Command {
        int officers = 0;
        int control = 0;
    };

    TroopId id;
    std::string name;
    SideIndex side;
    /// Missing where there are no Officers, or they are hidden from the viewer.
    std::optional<Command> command;
    /// Whether it passed its test to move in this half-bound, if it took one.
    std::optional<bool> moved;
    std::vector<MarkerRecord> markers;
    /// Missing where the rule set has no breaks, or the tracks that decide them are hidden from the viewer.
    std::optional<bool> broken;
    /// Its name, with what tells it from its namesakes.
    std::string label;
    std::string commander;
    /// Those that it is part of, from the lowest up.
    std::vector<Formation> formations;
    /// The bound that it waits for, while all of its units do.
    std::optional<int> dueIn;
    /// Empty where they are hidden.
    std::vector<CounterRecord> counters;
};

UnitView viewOf(const Battle& battle, UnitIndex unit, Viewer viewer = {});
TroopView viewOf(const Battle& battle, TroopIndex troop, Viewer viewer = {});
/// The side's own. Of the enemy's, a viewer with hidden sheets has only those that score.
std::vector<CounterRecord> countersOf(const Battle& battle, SideIndex side, Viewer viewer = {});

} // namespace battlesheet
