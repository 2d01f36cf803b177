#pragma once

#include "battle/Ids.h"
#include "battle/Staging.h"
#include "rules/ClubRecords.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace battlesheet {

struct Side {
    SideId id;
    std::string name;
    std::string colour;
    std::vector<TroopIndex> troops;
    std::vector<Formation> formations;
    std::string commander;
    std::string briefing;
    /// Where its counters start.
    CounterValues counters;

    bool operator==(const Side&) const = default;
};

struct Troop {
    TroopId id;
    std::string name;
    SideIndex side;
    std::vector<UnitIndex> units;
    /// The id of one of its side's formations, or empty.
    std::string in;
    std::string commander;
    /// Its name, and if another troop has that too, what tells them apart: "1st Brigade (5th Division)".
    std::string label;
    /// Where its counters start.
    CounterValues counters;

    bool operator==(const Troop&) const = default;
};

struct Unit {
    UnitId id;
    std::string name;
    /// Its place in the rule set's types.
    int type = 0;
    TroopIndex troop;
    std::optional<int> muskets;
    std::string player;
    std::string notes;
    /// Its own, without its type's.
    Profile profile;
    /// A few words for its card, written in play.
    std::string note;
    /// As it joined the battle: the bound in which it was due, if it had to wait, and what it had suffered.
    std::optional<int> arrives;
    Damage damage;
    std::string identity;

    bool operator==(const Unit&) const = default;
};

/// Who is who. It seldom changes, so copies of a battle share one.
struct OrderOfBattle {
    std::array<Side, 2> sides;
    std::vector<Troop> troops;
    std::vector<Unit> units;
    std::map<TroopId, TroopIndex> troopsById;
    std::map<UnitId, UnitIndex> unitsById;
    Staging staging;

    bool operator==(const OrderOfBattle&) const = default;
};

} // namespace battlesheet
