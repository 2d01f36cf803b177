#pragma once

#include "session/Seat.h"

class QWidget;

// Small windows that leave the battle in reach. Each plays one action, which is logged and can be undone.

namespace battlesheet {

void showEditUnitForm(Seat& seat, UnitIndex unit, QWidget* parent);
void showOptionsForm(Seat& seat, QWidget* parent);
void showLateUnitForm(Seat& seat, QWidget* parent);

} // namespace battlesheet
