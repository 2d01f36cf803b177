#pragma once

#include "battle/Battle.h"
#include "battle/Phase.h"
#include "battle/Verbs.h"
#include "text/Error.h"
#include "text/Language.h"

#include <QString>

// The names of things, in the player's language. The window, the log, paper and reports all use these.

namespace battlesheet {

/// "G3 Heavy horse"
QString unitName(const Battle& battle, UnitIndex unit);
/// The troop's name, or "the reserve".
/// Its label where its side is plain already: "Centre", and not "Centre (Red)".
QString labelWithinSide(const Battle& battle, TroopIndex index);
QString postName(const Language& language, const Battle& battle, Post post);
QString statusName(const Language& language, Status status);
QString verdictName(const Language& language, Verdict verdict);
QString verbName(const Language& language, Verb verb);
QString ammoName(const Language& language, Ammo ammo);

QString phaseName(const Language& language, Phase phase);

/// "26–75" or "over 100", for a row counted from 1.
QString bandName(const Language& language, const SheetShape& shape, int row);
/// "Set 2, row 1, box 3"
QString boxName(const Language& language, Box box);
/// "3 stands, 11 figures, malus 1"
QString strengthText(const Language& language, const Roster& roster);
QString percentText(const Language& language, int percent);
QString percentText(const Language& language, Decimal percent);
/// "+10" or "−5"
QString signedText(const Language& language, int value);

/// In the rule set's table units: 12″ or 12 cm.
QString distanceText(const Language& language, const RuleSet& rules, Decimal distance);
QString distanceText(const Language& language, const RuleSet& rules, int distance);
/// A distance that a player has typed, from what is shown to table units.
Decimal typedDistance(const Language& language, const RuleSet& rules, Decimal shown);
/// The same from text, where "30cm", "12in" and 12" name their own unit.
Result<Decimal> typedDistance(const Language& language, const RuleSet& rules, const QString& text);
/// "cm" or "inches": what is shown, and typed.
QString distanceUnitName(const Language& language, const RuleSet& rules);

/// "Bound 4: Jax to act", or "Bound 4" where both sides act together.
QString turnText(const Language& language, const Battle& battle, int bound, SideIndex side);
/// "Jax wins" or "A draw"
QString resultText(const Language& language, const Battle& battle, const Decided& result);
/// "13 of 52 Sets lost", or what stands for it where there is no Loss Number.
QString tallyText(const Language& language, const RuleSet& rules, const Tally& tally);
/// The heading of a side's losses: "Sets lost", "Figures lost" or "Units out of action".
QString lossesName(const Language& language, const RuleSet& rules);
/// "3 of 6 units out of action", in what the break goes by.
QString breakText(const Language& language, BreakCount count);
/// "3 units", "120 points"
QString measureText(const Language& language, BreakMeasure by, int amount);
/// "End half-bound", or "End bound" where both sides act together.
QString endTurnName(const Language& language, const RuleSet& rules);
/// How near a side is to being beaten, from 0 to 1.
double tallyFraction(const RuleSet& rules, const Tally& tally);
/// What the players should know when a battle is set up: who begins it broken, and a Loss Number that is out of reach.
QStringList setUpAdvice(const Language& language, const Battle& battle);

} // namespace battlesheet
