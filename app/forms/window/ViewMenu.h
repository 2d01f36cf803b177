#pragma once

#include "models/common/Settings.h"

class QMenu;
class QWidget;

namespace battlesheet {

/// Zoom, odds, distances and appearance: each entry is one of the `Settings`.
QMenu* viewMenu(Settings& settings, QWidget* window);

/// Sets the palette and the unit of distance, for the whole program.
void applyAppearance(const Settings& settings);

} // namespace battlesheet
