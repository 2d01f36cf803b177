#pragma once

#include "library/Collection.h"
#include "session/Seat.h"

#include <QWidget>

namespace battlesheet {

// The umpire's hand in a staged battle.

/// For a troop or a unit that is still to come: now, or in another bound.
void showArrivalsForm(Seat& seat, QWidget* parent);
/// Brings on units of one of the library's armies, as one action each.
void showLibraryUnitsForm(Seat& seat, const Collection& collection, QWidget* parent);
void showEndingForm(Seat& seat, QWidget* parent);

} // namespace battlesheet
