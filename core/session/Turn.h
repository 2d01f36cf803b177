#pragma once

#include "session/OpenFights.h"

// One player's part of a half-bound.

namespace battlesheet {

/// Whether what happens to a unit is this player's business: it is his, or nobody's.
bool concerns(const Battle& battle, UnitIndex unit, SideIndex side, const std::string& player);
/// The units of the side that a fight's next question is about.
std::vector<UnitIndex> unitsAskedIn(const WorkedFight& fight);

/// Tests that a player has yet to take in this half-bound.
struct TurnStep {
    /// "Move tests", and "2 troops".
    QString name;
    QString count;
    Action action;
};

std::vector<TurnStep> stepsLeft(const Language& language, const Battle& battle, SideIndex side,
                                const std::string& player);
/// What keeps a player from being done: "Move tests: 1 troop", "fight 4 waits for Ren".
QStringList waitsOf(const Language& language, const OpenFights& fights, SideIndex side, const std::string& player);

} // namespace battlesheet
