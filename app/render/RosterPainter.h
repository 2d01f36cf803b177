#pragma once

#include "render/Theme.h"
#include "rules/Roster.h"

#include <QRectF>

class QPainter;

namespace battlesheet {

enum class FigureLook {
    /// Solid, on screen.
    Living,
    /// Hollow, so that a pencil can tick it off.
    Blank,
    Fallen,
};

/// One figure in its cell: a little soldier where there is room for one, and a plain mark where there is not.
void paintFigure(QPainter& painter, const QRectF& cell, FigureLook look, const Theme& theme);

/// A unit's stands side by side, with their figures on them. Stands are counted in the order in which they come off,
/// which is from the last shown to the first.
struct RosterLayout {
    /// The largest figures that fit.
    static RosterLayout fit(const Roster& roster, const QRectF& area, qreal tallestFigure);

    Roster roster;
    QPointF origin;
    QSizeF cell;
    int files = 1;
    int ranks = 1;
    int standsPerLine = 1;

    /// With its base.
    QRectF standRect(int stand) const;
    QRectF baseRect(int stand) const;
    QRectF figureRect(int stand, int figure) const;
    QRectF bounds() const;

    /// Calls `visit(stand, cell, hasFallen)` for every figure.
    template <class Visit>
    void forEachFigure(Visit visit) const
    {
        int fallen = roster.lost;
        for (int stand = 0; stand < roster.fullStands; ++stand) {
            for (int figure = roster.figuresOnStand(stand) - 1; figure >= 0; --figure)
                visit(stand, figureRect(stand, figure), fallen-- > 0);
        }
    }
    bool isOnTable(int stand) const { return stand >= roster.fullStands - roster.stands(); }
};

void paintRoster(QPainter& painter, const RosterLayout& layout, const Theme& theme,
                 FigureLook living = FigureLook::Living);

} // namespace battlesheet
