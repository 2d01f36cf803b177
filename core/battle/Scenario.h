#pragma once

#include "battle/Staging.h"
#include "rules/RuleSet.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace battlesheet {

/// A unit as its owner wrote it down. What is left out is filled in when the army is mustered.
struct UnitPlan {
    std::string id;
    std::string name;
    std::string type;
    std::optional<int> stands;
    std::optional<int> figures;
    std::optional<int> figuresPerStand;
    int ranks = 3;
    /// How many fire in a volley, where not all the living do.
    std::optional<int> muskets;
    std::string player;
    std::string notes;
    Profile profile;
    /// The bound in which it comes on, if that is not its troop's.
    std::optional<int> arrives;
    Damage damage;
    /// What the records know it by within its army, whatever it is called. Left empty, they go by its name.
    std::string identity;

    bool operator==(const UnitPlan&) const = default;
};

struct TroopPlan {
    std::string id;
    std::string name;
    std::optional<int> officers;
    std::vector<UnitPlan> units;
    /// The id of the formation that it is part of, or empty.
    std::string in;
    std::string commander;
    /// The bound in which it comes on. 1 is from the start.
    std::optional<int> arrives;
    /// Where its counters start.
    CounterValues counters;

    bool operator==(const TroopPlan&) const = default;
};

struct Army {
    std::string id;
    std::string name;
    /// "#rrggbb", or empty for the side's usual colour.
    std::string colour;
    int reserve = 0;
    std::vector<TroopPlan> troops;
    std::vector<Formation> formations;
    std::string commander;
    /// For this side's eyes only.
    std::string briefing;
    /// What the records know it by, whatever it is called. Left empty, they go by its name.
    std::string identity;
    /// Where the side's counters start.
    CounterValues counters;

    bool operator==(const Army&) const = default;
};

/// All that a battle starts from. It owns its rules, so editing a rule set never changes a battle already begun.
struct Scenario {
    std::string title;
    RuleSet rules;
    /// Left out, a session draws its own.
    std::optional<std::int64_t> seed;
    std::array<Army, 2> sides;
    Staging staging;
    /// For a battle that follows others: the uuid of the first one's session.
    std::string campaign;
    /// For a battle that was played on from the middle of another: the uuid of the session where that play began.
    std::string playedOnFrom;
    /// Each side's phones are kept from the other's sheets. It is stored with a session, and never in a scenario file.
    bool hidesSheets = false;

    bool operator==(const Scenario&) const = default;
};

} // namespace battlesheet
