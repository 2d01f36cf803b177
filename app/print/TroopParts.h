#pragma once

#include "battle/UnitView.h"
#include "print/Block.h"
#include "text/Language.h"

#include <QStringList>

// What data sheets and rosters both say of a troop and its side. Each is empty where there is nothing to say.

namespace battlesheet {

/// "Red · Centre"
QString sideAndTroopText(const Battle& battle, TroopIndex troop);

/// "Husson · 5th Division (Bachelu)"
QString commandText(const TroopView& troop);
/// "arrives in bound 7"
QString arrivalText(const Language& language, const TroopView& troop);
/// A troop's or a side's, each with room to write its changes in.
Block counterBoxes(const Language& language, const std::vector<CounterRecord>& counters, qreal width);
/// The troop's own counters and markers, and how near it is to breaking.
Block troopRecords(const Language& language, const Battle& battle, TroopIndex troop, qreal width);

// What turns the numbers on the page into those of a unit that has been knocked about.
QString moraleReminder(const Language& language, const Battle& battle, SideIndex side);
QString factorReminder(const Language& language, const RuleSet& rules);
/// As it would be with all of its units on the table.
Tally tallyOnceArrived(const Battle& battle, SideIndex side);
/// "Loss Number 32, rising to 40 as troops arrive"
QString lossNumberText(const Language& language, const Battle& battle, SideIndex side);

Block footOf(QStringList sentences, int size, qreal width);

} // namespace battlesheet
