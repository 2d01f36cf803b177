#pragma once

#include "render/FigurePainter.h"
#include "rules/Roster.h"

#include <QRectF>

class QPainter;

namespace battlesheet {

/// A unit's stands side by side, with their figures on them. Stands are counted in the order in which they come off,
/// which is from the last shown to the first.
struct RosterLayout {
    /// The largest figures that fit.
    static RosterLayout fit(const Roster& roster, const QRectF& area, qreal tallestFigure, Silhouette silhouette);

    Roster roster;
    QPointF origin;
    QSizeF cell;
    int files = 1;
    int ranks = 1;
    int standsPerLine = 1;
    Silhouette silhouette = Silhouette::Foot;

    /// With its base.
    QRectF standRect(int stand) const;
    QRectF baseRect(int stand) const;
    /// In front of a battery's gunners. It has no width for any other unit.
    QRectF gunRect(int stand) const;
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
