#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "battle/UnitView.h"

#include <QJsonObject>

// What the command line tells a script.

namespace battlesheet {

/// A Set from its top row down, such as "o/xo/xxo".
QString setText(const Sheet& sheet, int set);

/// `show --json`. The keys of a system that is not played are left out.
QJsonObject writeState(const Battle& battle, int actions, Viewer viewer = {});
// Its parts.
QJsonObject writeTurnState(const Battle& battle, int actions);
QJsonObject writeSideState(const Battle& battle, SideIndex side, Viewer viewer);
QJsonObject writeTroopState(const Battle& battle, const TroopView& troop);
QJsonObject writeUnitState(const Battle& battle, UnitIndex index, Viewer viewer);

/// The answer of `play` to an action, given the battle after it.
QJsonObject writeReply(const Battle& battle, const Entry& entry);

} // namespace battlesheet
