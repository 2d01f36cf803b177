#pragma once

#include "models/battle/Table.h"

class QWidget;

// Small windows that leave the battle in reach. Each plays one action, which is logged and can be undone.

namespace battlesheet {

void showEditUnitForm(Table& table, UnitIndex unit, QWidget* parent);
void showLateUnitForm(Table& table, QWidget* parent);

} // namespace battlesheet
