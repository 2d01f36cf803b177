#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"

#include <optional>
#include <vector>

// Reading a log as a story.

namespace battlesheet {

/// The moment that an action belongs to: its own, or for a note added in review the one that it is about.
int momentOf(const Entries& entries, int index);
/// The actions' places, from 0, with each note where it belongs.
std::vector<int> tellingOrder(const Entries& entries);

enum class ActionKind { Move, Fire, Melee, Morale, Officers, ByHand, Note, Turn, Procedure };

ActionKind kindOf(const Action& action);
/// It is done on the sheets alone, and moves no figure.
bool isMarkedByHand(const Action& action);

/// Each part that is given narrows the log.
struct LogFilter {
    std::optional<UnitIndex> unit;
    std::optional<TroopIndex> troop;
    std::optional<ActionKind> kind;

    /// `battle` is any moment at or after the action, and says which troop a unit is in.
    bool passes(const Battle& battle, const Entry& entry) const;
};

/// Those that acted, were acted on or were marked, each once.
std::vector<UnitIndex> unitsIn(const Battle& battle, const Entry& entry);

} // namespace battlesheet
