#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "text/Language.h"

#include <QStringList>

#include <span>

// What came of an action, in words. `battle` supplies the names, and may be any moment at or after the action.

namespace battlesheet {

/// In a few words: "a Set; G3 falls back". It may be empty.
QString outcomeText(const Language& language, const Battle& battle, const Effects& effects);
/// Only what matters most: "B2 wins. H2 falls back". It may be empty.
QString shortOutcomeText(const Language& language, const Battle& battle, const Entry& entry);
/// By unit, each with its id where there are several or `namesUnits`. A box that loses a Set counts as the Set.
QStringList harmTexts(const Language& language, const Battle& battle, std::span<const Effect> effects, bool namesUnits);
/// "Hits 3 of 6, Shaken". A state is named when the unit enters it.
QString trackOutcome(const Language& language, const Battle& battle, const TrackMarked& mark);
QString brokeText(const Language& language, const Battle& battle, const Broke& broke);
/// The reason, which may be empty, if the unit's end in these effects is its removal.
std::optional<std::string> removalIn(const Effects& effects, UnitIndex unit);
/// For the effects of a charge: it was shot at, and never came to blows.
bool isDrivenOff(const Effects& effects);
/// The action and its outcome on one line.
QString headline(const Language& language, const Battle& battle, const Entry& entry);

} // namespace battlesheet
