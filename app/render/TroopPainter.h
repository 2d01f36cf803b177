#pragma once

#include "battle/UnitView.h"
#include "render/Theme.h"
#include "text/Language.h"

#include <QFont>

class QPainter;

namespace battlesheet {

/// A row of Officers as tokens, ending at the right of `area`. Many are shown as one and a number. Returns its rect.
QRectF tokensRect(const QRectF& area, int officers);
void paintTokens(const Language& language, QPainter& painter, const QRectF& rect, int officers, const QFont& font,
                 const QColor& colour);

/// Where a troop's heading has its Officers.
QRectF troopTokensRect(const Language& language, const TroopView& troop, const QRectF& rect, const QFont& font);
void paintTroopHeading(const Language& language, QPainter& painter, const TroopView& troop, const QColor& colour,
                       const QRectF& heading, const QFont& font, const Theme& theme);
/// A whole troop that has yet to arrive, in one line.
void paintTroopToCome(const Language& language, QPainter& painter, const TroopView& troop, int units,
                      const QRectF& line, const QFont& font, const Theme& theme);

} // namespace battlesheet
