#pragma once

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

    bool operator==(const UnitPlan&) const = default;
};

struct TroopPlan {
    std::string id;
    std::string name;
    std::optional<int> officers;
    std::vector<UnitPlan> units;

    bool operator==(const TroopPlan&) const = default;
};

struct Army {
    std::string id;
    std::string name;
    /// "#rrggbb", or empty for the side's usual colour.
    std::string colour;
    int reserve = 0;
    std::vector<TroopPlan> troops;

    bool operator==(const Army&) const = default;
};

/// All that a battle starts from. It owns its rules, so editing a rule set never changes a battle already begun.
struct Scenario {
    std::string title;
    RuleSet rules;
    /// Left out, a session draws its own.
    std::optional<std::int64_t> seed;
    std::array<Army, 2> sides;

    bool operator==(const Scenario&) const = default;
};

} // namespace battlesheet
