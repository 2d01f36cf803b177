#pragma once

#include "battle/Battle.h"
#include "text/Language.h"

#include <QString>

#include <vector>

namespace battlesheet {

/// A number that a player looks up in play, under its heading.
struct UnitNumber {
    QString heading;
    /// Empty where this unit has none.
    QString value;
    /// In small type beneath: "(+30)" for fire when the control test fails.
    QString detail;
};

/// Move, fire, melee and the rest, for the stands that the unit has now and with no Officer. Every unit of a battle
/// has the same headings in the same order.
std::vector<UnitNumber> numbersOf(const Language& language, const Battle& battle, UnitIndex unit);

/// "Light infantry · CV 10 · Veteran": what is true of a unit and is none of these. It may be empty.
QString kindText(const Language& language, const Battle& battle, UnitIndex unit);

/// "arrives in bound 7", for a unit that does not simply come with its troop. It may be empty.
QString ownArrivalText(const Language& language, const Battle& battle, UnitIndex unit);

} // namespace battlesheet
