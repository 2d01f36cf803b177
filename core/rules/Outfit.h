#pragma once

#include "rules/RuleSet.h"

#include <string>
#include <vector>

namespace battlesheet {

/// One unit's share of a rule set: its own word, over its type's, over the rule set's. It holds references.
struct Outfit {
    const RuleSet& rules;
    const Profile& ofType;
    const Profile& own;

    int boxes(const Track& track) const;
    /// The boxes of each model. Empty where they are one run.
    std::vector<int> groups(const Track& track) const;
    /// The marked boxes at which this unit reaches a state.
    int threshold(const Track& track, const TrackState& state) const;
    /// The state with the highest threshold that so many marks reach, or null.
    const TrackState* stateAt(const Track& track, int marked) const;
    /// Each once, in the rule set's order.
    std::vector<const Trait*> traits() const;
    /// Empty if it has none.
    std::string stat(const Stat& stat) const;
    /// The Sets of its sheet: never fewer than 1.
    int sets() const;
    int start(const Counter& counter) const;
    int cost() const;
    const std::vector<Weapon>& weapons() const;
    /// Its type's and then its own. One of its own replaces its type's of that name.
    std::vector<const Ability*> abilities() const;
};

/// The text in a box, counted from 1, of a track that has `boxes` in all. It may be empty.
std::string valueInBox(const Track& track, int boxes, int box);
/// The start that a troop or a side gives a counter, or else the counter's own.
int startOf(const Counter& counter, const CounterValues& own);

} // namespace battlesheet
