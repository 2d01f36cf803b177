#pragma once

#include "rules/RuleSet.h"

#include <string>
#include <string_view>
#include <vector>

namespace battlesheet {

/// What a name in a formula stands for.
struct Source {
    enum class Kind {
        /// An ask or an earlier step.
        Slot,
        Stat,
        WeaponStat,
        WeaponCount,
        Trait,
        Marker,
        Type,
        State,
        TrackMarked,
        TrackLeft,
        TrackValue,
        Counter,
        Figures,
        FiguresLost,
        Stands,
        Sets,
        Officers,
        Cost,
    };

    Kind kind = Kind::Slot;
    Party party = Party::Unit;
    /// The slot, or the place in the rule set's list of that kind. For a state, that of its track.
    int place = 0;
    /// A state's place in its track.
    int state = 0;

    bool operator==(const Source&) const = default;
};

struct FormulaName {
    /// As it is typed, in lower case: "target.save".
    std::string text;
    Source source;
    /// What the players call it: "Saving throw". It is empty for what the program itself names, such as figures.
    std::string label;
    /// It is only ever 0 or 1.
    bool isTick = false;
    /// It is a throw's `.dice` or `.best`.
    bool isDetail = false;
    /// It is known once so many steps have been written, counting those in tables.
    int knownAfter = 0;
};

/// Every name that a procedure's formulas could use. Two may have the same text, and then neither can be used.
///
/// Ask n has slot n. Each step that has a value then takes two slots, in the order written: one for the value, and one
/// for its `.dice` or `.best`.
std::vector<FormulaName> formulaNamesOf(const RuleSet& rules, const Procedure& procedure);

/// An id as a formula spells it: in lower case, with "_" for a hyphen or a space.
std::string spelling(std::string_view id);

} // namespace battlesheet
