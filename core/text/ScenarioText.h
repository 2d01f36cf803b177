#pragma once

#include "battle/UnitView.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// "5th Division (Bachelu)"
QString formationName(const Formation& formation);
/// Its formations from the highest down, each with its commander. It may be empty.
QString chainText(const TroopView& troop);
/// "arrives in bound 7"
QString dueText(const Language& language, int bound);
/// Those that come on: a troop's name where that is all of it, and else each unit's.
QStringList arrivalNames(const Battle& battle, const Effects& effects);
/// "16 June 1815, Quatre Bras". It may be empty.
QString dateAndPlaceText(const Staging& staging);
/// "The ford (3 points)"
QString objectiveText(const Language& language, const Objective& objective);

/// What all the players are told: the date and place, the briefing, the special rules, and how the battle ends.
QStringList briefingParagraphs(const Language& language, const Battle& battle);
/// Whether anybody is told anything, or there is a map.
bool hasBriefing(const Battle& battle);
/// "3 points", or nothing in a battle that keeps none.
QString pointsHeldText(const Language& language, const Battle& battle, SideIndex side);
/// "The ford (3 points): held by Blue"
QString holdingText(const Language& language, const Battle& battle, int objective);

/// How a battle ended, in a few words that name nobody: "on points after the last bound". The umpire's reason follows.
QString endingText(const Language& language, ResultCause ending, const QString& reason = {});
/// Why it ended so, in whole sentences.
QString whyText(const Language& language, const Battle& battle, const Decided& result);

} // namespace battlesheet
