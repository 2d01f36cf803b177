#pragma once

#include "render/RosterPainter.h"

#include <vector>

namespace battlesheet {

/// A unit's living figures in rank and file, as the firer sees them: rank 1 nearest, and file 1 on the right. A
/// frontage too wide for the room goes on in further strips, each with all the ranks.
struct FormationLayout {
    /// The widths are those of a man on foot. A rider or an elephant is as tall, and wider.
    static FormationLayout fit(const Roster& roster, QPointF origin, qreal width, qreal narrowestFigure,
                               qreal widestFigure, Silhouette silhouette);

    Roster roster;
    QPointF origin;
    QSizeF cell;
    int filesPerStrip = 1;
    Silhouette silhouette = Silhouette::Foot;

    /// The ranks that have anyone in them.
    int ranks() const { return std::max(1, dividedRoundingUp(roster.figures(), roster.frontage())); }
    QRectF placeRect(Place place) const;
    QRectF bounds() const;
};

/// `fallen` are marked with their count. Only what lies in `visible`, if it is given, is drawn.
void paintFormation(QPainter& painter, const FormationLayout& layout, const Theme& theme,
                    const std::vector<Place>& fallen = {}, FigureLook living = FigureLook::Living,
                    const QRectF& visible = {});

} // namespace battlesheet
