#pragma once

#include "Battle.h"
#include "Phase.h"

#include <QString>

// The names of things, in the player's language. The window, the log, paper and reports all use these.

namespace battlesheet {

/// "G3 Heavy horse"
QString unitName(const Battle& battle, UnitIndex unit);
/// The troop's name, or "the reserve".
QString postName(const Battle& battle, Post post);
QString statusName(Status status);
QString ammoName(Ammo ammo);
QString throwName(ThrowName name);
QString phaseName(Phase phase);

/// "26–75" or "over 100", for a row counted from 1.
QString bandName(const SheetShape& shape, int row);
/// "Set 2, row 1, box 3"
QString boxName(Box box);
/// "3 stands, 11 figures, malus 1"
QString strengthText(const Roster& roster);
QString percentText(int percent);
QString percentText(Decimal percent);
/// "+10" or "−5"
QString signedText(int value);

/// In the rule set's table units: 12″ or 12 cm.
QString distanceText(const RuleSet& rules, Decimal distance);
QString distanceText(const RuleSet& rules, int distance);
/// For players with a metric tape: distances in inches are then shown as centimetres. Like the locale, it is global.
void setInchesShownAsCentimetres(bool on);
/// A distance that a player has typed, from what is shown to table units.
Decimal typedDistance(const RuleSet& rules, Decimal shown);
/// "cm" or "inches": what is shown, and typed.
QString distanceUnitName(const RuleSet& rules);

/// "Bound 4: Jax to act"
QString turnText(const Battle& battle, int bound, SideIndex side);
/// "Jax wins" or "A draw"
QString resultText(const Battle& battle, const Decided& result);
/// "13 of 52 Sets lost", or what stands for it where there is no Loss Number.
QString tallyText(const RuleSet& rules, const Tally& tally);
/// How near a side is to being beaten, from 0 to 1.
double tallyFraction(const RuleSet& rules, const Tally& tally);
/// What the players should know when a battle is set up: a Loss Number that a side's Sets cannot reach.
QStringList setUpAdvice(const Battle& battle);

} // namespace battlesheet
