#pragma once

#include "battle/Scenario.h"

#include <compare>
#include <set>

// Changes to the shape of an army. Each returns the lines that it made or moved, for an editor to select.

namespace battlesheet {

/// A troop's own line in an army list, or one of its units. Both count from 0.
struct ArmyLine {
    int troop = 0;
    std::optional<int> unit;

    auto operator<=>(const ArmyLine&) const = default;
};

using ArmyLines = std::set<ArmyLine>;

/// The units among some lines, with all those of the troops among them.
ArmyLines unitsAmong(const Army& army, const ArmyLines& lines);

/// After the unit of that line, or last in the troop.
ArmyLines insertUnits(Army& army, ArmyLine after, const std::vector<UnitPlan>& units);
/// Each copy follows its original, and has no id or identity.
ArmyLines duplicateLines(Army& army, const ArmyLines& lines);
void removeLines(Army& army, const ArmyLines& lines);

/// Puts the units among `lines` before the unit of `before`, or last in its troop.
ArmyLines moveUnits(Army& army, const ArmyLines& lines, ArmyLine before);
/// Puts the troops among `lines` before a troop, or last if it is one past the end.
ArmyLines moveTroops(Army& army, const ArmyLines& lines, int before);
/// Up or down by one line. A unit at the end of its troop passes to the next.
ArmyLines nudgeLines(Army& army, const ArmyLines& lines, bool down);

/// The id of the formation with this name, which is added if there is none. No name gives no id.
std::string formationNamed(Army& army, const std::string& name);
/// Its troops and formations pass to the one above it.
void removeFormation(Army& army, const std::string& id);

/// Sets a troop's Officers. More come from the reserve while it has any. Those freed go back to it, unless the army
/// would then have more than the rules give it.
void shareOutOfficers(Army& army, const RuleSet& rules, int troop, int officers);

} // namespace battlesheet
