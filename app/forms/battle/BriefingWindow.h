#pragma once

#include "battle/Battle.h"

#include <QWidget>

namespace battlesheet {

/// What the players were told. Each side's own briefing is on a tab of its own, so that none shows by accident.
void showBriefing(const Battle& battle, const QString& title, QWidget* parent);

} // namespace battlesheet
