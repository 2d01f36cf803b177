#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "history/History.h"
#include "text/Language.h"

#include <QStringList>

#include <span>

// The log holds no prose, so a battle played in one language reads in another. `battle` supplies the names, and may
// be any moment at or after the action.

namespace battlesheet {

/// What was asked: "A1 Archers fires on G3 Heavy horse", or with ids alone "A1 fires on G3".
enum class Naming { Full, IdsOnly };
QString actionText(const Language& language, const Battle& battle, const Action& action, Naming naming = Naming::Full);
/// What an undo or redo is about.
QString stepText(const Language& language, const Battle& battle, const Step& step);

/// What came of it, in a few words: "a Set; G3 falls back". It may be empty.
QString outcomeText(const Language& language, const Battle& battle, const Effects& effects);
/// Only what matters most: "B2 wins. H2 falls back". It may be empty.
QString shortOutcomeText(const Language& language, const Battle& battle, const Entry& entry);
/// By unit, each with its id where there are several or `namesUnits`. A box that loses a Set counts as the Set.
QStringList harmTexts(const Language& language, const Battle& battle, std::span<const Effect> effects, bool namesUnits);
/// "Hits 3 of 6, Shaken". A state is named when the unit enters it.
QString trackOutcome(const Language& language, const Battle& battle, const TrackMarked& mark);
QString brokeText(const Language& language, const Battle& battle, const Broke& broke);
/// "D1 is removed (routed)"
QString removalText(const Language& language, const QString& unit, const std::string& reason);
/// For the effects of a charge: it was shot at, and never came to blows.
bool isDrivenOff(const Effects& effects);
/// The action and its outcome on one line.
QString headline(const Language& language, const Battle& battle, const Entry& entry);

/// What the players must now do on the table, a sentence each.
QStringList instructions(const Language& language, const Battle& battle, const Effects& effects);

} // namespace battlesheet
