#pragma once

#include "battle/Battle.h"

namespace battlesheet {

// What there is to show of a unit or a troop, as plain data. Cards, the large sheet, paper, JSON and the screen reader
// all draw from these, and none of them asks the rule set what it plays: a part that is not played is not there.

/// Whose eyes a view is for. With hidden sheets, a side sees of its enemy only what stands on the table.
struct Viewer {
    /// Nothing for the umpire, and wherever sheets are open.
    std::optional<SideIndex> confinedTo;

    bool sees(SideIndex side) const { return !confinedTo || *confinedTo == side; }
};

/// A unit's pyramids.
struct SheetRecord {
    Sheet sheet;
    int setsLeft = 0;

    bool operator==(const SheetRecord&) const = default;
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
};

struct UnitView {
    UnitId id;
    std::string name;
    SideIndex side;
    TroopId troop;
    std::string typeId;
    std::string typeName;
    std::string player;
    std::string notes;
    Status status = Status::Steady;
    /// In this half-bound.
    bool fired = false;
    bool fought = false;
    int stands = 0;

    /// Each is missing where it is not played, or is hidden from the viewer.
    std::optional<Roster> roster;
    std::optional<SheetRecord> sheet;
    std::optional<VolleyRecord> volleys;
    std::optional<int> morale;
    Factors factors;

    bool isDestroyed() const { return status == Status::Destroyed; }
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
};

UnitView viewOf(const Battle& battle, UnitIndex unit, Viewer viewer = {});
TroopView viewOf(const Battle& battle, TroopIndex troop, Viewer viewer = {});

} // namespace battlesheet
