#pragma once

#include "battle/UnitView.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

// A unit's or a troop's view in words. Each leaves out what the view does not have.

/// "G3 Heavy horse"
QString unitName(const UnitView& unit);
/// What the unit has done or suffered: its status unless it is steady, and else "fired" and "fought".
QStringList stateWords(const Language& language, const UnitView& unit);
/// For beneath its name: its type, Combat Value, morale, muskets and carried tenths.
QStringList factWords(const Language& language, const UnitView& unit);
/// For paper: "CV 40", "fire +45 (+30)", "melee 70", "score 46".
QStringList factorWords(const Language& language, const UnitView& unit);
/// "3 stands, 11 figures, malus 1", or the stands alone where the rest is hidden.
QString strengthText(const Language& language, const UnitView& unit);
/// "2 Officers" and "control 80%"
QStringList commandWords(const Language& language, const TroopView& troop);

/// All that a unit's card and a troop's heading show, for tooltips and screen readers.
QString describe(const Language& language, const UnitView& unit);
QString describe(const Language& language, const Battle& battle, const TroopView& troop);

/// "11 Officers · 2 in reserve", or the figures and stands where there are no Officers.
QString sideStrengthText(const Language& language, const Battle& battle, SideIndex side);

} // namespace battlesheet
