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

    bool operator==(const Condition&) const = default;
};

struct TrackState : Condition {
    /// The marked boxes at which a unit reaches it.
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

    bool operator==(const Track&) const = default;
};

enum class MarkerBearer { Unit, Troop };

/// Set and removed in play. A troop's counts for each of its units.
struct Marker : Condition {
    MarkerBearer on = MarkerBearer::Unit;
    /// It goes when its side's half-bound ends.
    bool clears = false;

    bool operator==(const Marker&) const = default;
};

/// A unit has it for the whole battle.
struct Trait : Condition {
    /// Added to the Sets of its sheet.
    int sets = 0;

    bool operator==(const Trait&) const = default;
};

/// The heading of a text that is only shown, such as a saving throw.
struct Stat {
    std::string id;
    std::string name;

    bool operator==(const Stat&) const = default;
};

enum class BreakScope { Troop, Side };

/// A troop or a side is broken while this share of its units is out of action.
struct Break {
    BreakScope of = BreakScope::Troop;
    int percent = 50;
    /// The states and markers that put a unit out of action. A destroyed unit always is.
    std::vector<std::string> when;

    bool operator==(const Break&) const = default;
};

/// Where one type or unit differs from a track of the rule set.
struct TrackSize {
    std::optional<int> boxes;
    /// By the id of a state.
    std::map<std::string, int> at;

    bool operator==(const TrackSize&) const = default;
};

/// What a type or a unit says of itself, by id. Traits add up; for the rest, a unit's word stands over its type's.
struct Profile {
    std::vector<std::string> traits;
    std::map<std::string, std::string> stats;
    std::map<std::string, TrackSize> tracks;

    bool empty() const { return traits.empty() && stats.empty() && tracks.empty(); }
    bool operator==(const Profile&) const = default;
};

} // namespace battlesheet
