#pragma once

#include "battle/UnitView.h"
#include "print/Block.h"

#include <QStringList>

// What data sheets and rosters both say of a troop and its side. Each is empty where there is nothing to say.

namespace battlesheet {

/// "Red · Centre"
QString sideAndTroopText(const Battle& battle, TroopIndex troop);

/// "Husson · 5th Division (Bachelu)"
QString commandText(const TroopView& troop);
/// "arrives in bound 7"
QString arrivalText(const TroopView& troop);
/// The troop's own markers, and how near it is to breaking.
Block troopRecords(const Battle& battle, TroopIndex troop, qreal width);

// What turns the numbers on the page into those of a unit that has been knocked about.
QString moraleReminder(const Battle& battle, SideIndex side);
QString factorReminder(const RuleSet& rules);
/// As it would be with all of its units on the table.
Tally tallyOnceArrived(const Battle& battle, SideIndex side);
/// "Loss Number 32, rising to 40 as troops arrive"
QString lossNumberText(const Battle& battle, SideIndex side);

Block footOf(QStringList sentences, int size, qreal width);

} // namespace battlesheet
