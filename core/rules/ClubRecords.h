#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace battlesheet {

// What a club's own rules keep about a unit, alone or beside pyramids and rosters.

enum class Ban { Fire, Attack };

/// Added to a unit's fire hits, its melee factor and its morale level.
struct Adjustments {
    int fire = 0;
    int melee = 0;
    int morale = 0;

    bool operator==(const Adjustments&) const = default;
};

/// What a state, a marker and a trait have in common. Their ids share one name space.
struct Condition {
    std::string id;
    std::string name;
    Adjustments modifiers;
    std::vector<Ban> cannot;
    std::string description;

    bool operator==(const Condition&) const = default;
};

/// In place of a number of boxes: as many as the unit has.
constexpr int lastBox = -1;

struct TrackState : Condition {
    /// The marked boxes at which a unit reaches it, or `lastBox`.
    int at = 1;

    bool operator==(const TrackState&) const = default;
};

/// A row of boxes, marked from the left.
struct Track {
    std::string id;
    std::string name;
    int boxes = 0;
    /// A unit whose track is full is destroyed.
    bool destroys = false;
    /// The id of a later track, which takes the marks that do not fit.
    std::string overflow;
    std::vector<TrackState> states;
    /// Printed in the boxes, the last in the last box.
    std::vector<std::string> values;
    /// Boxes cleared on each living unit when its side's half-bound ends.
    int recovers = 0;
    /// See `isHarm`, which also decides where nothing says so.
    bool harm = false;

    bool operator==(const Track&) const = default;
};

enum class MarkerBearer { Unit, Troop };

/// When a marker goes by itself: at the end of its side's half-bound, or on both sides at the end of a bound.
enum class Clearing { Never, HalfBound, Bound };

/// Set and removed in play. A troop's counts for each of its units.
struct Marker : Condition {
    MarkerBearer on = MarkerBearer::Unit;
    Clearing clears = Clearing::Never;
    /// Setting it takes off the others of its group. It may be empty.
    std::string group;

    bool operator==(const Marker&) const = default;
};

/// A unit has it for the whole battle.
struct Trait : Condition {
    /// Added to the Sets of its sheet.
    int sets = 0;

    bool operator==(const Trait&) const = default;
};

enum class CounterBearer { Unit, Troop, Side };

/// A plain number, such as damage or command points.
struct Counter {
    std::string id;
    std::string name;
    CounterBearer on = CounterBearer::Unit;
    int start = 0;
    int least = 0;
    int most = 9'999;
    /// It goes back to its start when its side's half-bound ends.
    bool resets = false;
    /// A side's: it adds to the side's points.
    bool scores = false;
    /// A unit's: see `isHarm`.
    bool harm = false;

    bool operator==(const Counter&) const = default;
};

/// Numbers by the ids of counters.
using CounterValues = std::map<std::string, int>;

enum class StatOwner { Unit, Weapon };

/// The heading of a short text, such as a saving throw. A unit's stat and a weapon's may have the same id.
struct Stat {
    std::string id;
    std::string name;
    StatOwner of = StatOwner::Unit;

    bool operator==(const Stat&) const = default;
};

struct Weapon {
    std::string name;
    int count = 1;
    /// By the id of a weapon's stat.
    std::map<std::string, std::string> stats;

    bool operator==(const Weapon&) const = default;
};

/// A rule of a type or a unit. It is only shown.
struct Ability {
    std::string name;
    std::string text;

    bool operator==(const Ability&) const = default;
};

enum class BreakScope { Troop, Side };
enum class BreakMeasure { Units, Cost, Figures, Troops };

/// A troop or a side is broken while so much of it is out of action.
struct Break {
    BreakScope of = BreakScope::Troop;
    /// It has this or a `count`, and never both.
    std::optional<int> percent = 50;
    /// The states and markers that put a unit out of action. A destroyed unit always is.
    std::vector<std::string> when;
    std::optional<int> count;
    BreakMeasure by = BreakMeasure::Units;
    /// The ids of the types that are left out altogether.
    std::vector<std::string> except;

    bool operator==(const Break&) const = default;
};

/// Where one type or unit differs from a track of the rule set.
struct TrackSize {
    std::optional<int> boxes;
    /// By the id of a state.
    std::map<std::string, int> at;
    /// The boxes of each model, where they are drawn model by model. They add up to `boxes`.
    std::vector<int> groups;

    bool operator==(const TrackSize&) const = default;
};

/// What a type or a unit says of itself, by id. Traits and abilities add up; for the rest, a unit's word stands over
/// its type's.
struct Profile {
    std::vector<std::string> traits;
    std::map<std::string, std::string> stats;
    std::map<std::string, TrackSize> tracks;
    /// Where they start.
    CounterValues counters;
    /// Its points value.
    std::optional<int> cost;
    std::optional<std::vector<Weapon>> weapons;
    std::vector<Ability> abilities;

    bool empty() const { return *this == Profile(); }
    bool operator==(const Profile&) const = default;
};

} // namespace battlesheet
