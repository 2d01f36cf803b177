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
/// The states that its tracks have reached, and then its markers. None for a destroyed unit.
QStringList conditionWords(const Language& language, const UnitView& unit);
/// "broken", and then the troop's markers.
QStringList conditionWords(const Language& language, const TroopView& troop);
/// Its traits, and its stats as "Save 4+".
QStringList profileWords(const Language& language, const UnitView& unit);
/// "Damage 7" for each.
QStringList counterWords(const Language& language, const std::vector<CounterRecord>& counters);
/// "9 × Rifle", or its name alone where there is one.
QString weaponName(const Language& language, const WeaponRecord& weapon);
/// "9 × Rifle: Shots 2, Range 24″"
QString weaponText(const Language& language, const WeaponRecord& weapon);
/// A unit's weapons as rows of a table, under the headings of the stats that any of them has. None if it has none.
QList<QStringList> weaponTable(const Language& language, const RuleSet& rules, const UnitView& unit);
/// Its status, or for a removed unit the reason.
QString statusText(const Language& language, const UnitView& unit);
/// "Hits 3 of 6", with the value of the first open box if it has one.
QString trackText(const Language& language, const TrackRecord& track);
/// The side's name if it is broken, and then those of its broken troops.
QStringList brokenNames(const Battle& battle, SideIndex side);
/// For beneath its name: its type, traits, stats, Combat Value, morale, muskets and carried tenths.
QStringList factWords(const Language& language, const UnitView& unit);
/// For paper: "CV 40", "fire +45 (+30)", "melee 70", "score 46".
QStringList factorWords(const Language& language, const UnitView& unit);
/// "3 stands, 11 figures, malus 1", or the stands alone where the rest is hidden. It may be empty.
QString strengthText(const Language& language, const UnitView& unit);
/// "2 Officers" and "control 80%"
QStringList commandWords(const Language& language, const TroopView& troop);

/// All that a unit's card and a troop's heading show, for tooltips and screen readers.
QString describe(const Language& language, const UnitView& unit);
QString describe(const Language& language, const Battle& battle, const TroopView& troop);

/// "11 Officers · 2 in reserve", or the figures and stands where there are no Officers. Its counters follow.
QString sideStrengthText(const Language& language, const Battle& battle, SideIndex side, const Tally& tally);

} // namespace battlesheet
