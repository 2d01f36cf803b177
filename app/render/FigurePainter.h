#pragma once

#include "render/Theme.h"
#include "rules/Silhouette.h"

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

/// The width of the cell that a silhouette fills, as a share of its height.
qreal breadthOf(Silhouette silhouette);

/// A battery's figures are its gunners, who are on foot.
constexpr Silhouette figuresOf(Silhouette unit)
{
    return unit == Silhouette::Gun ? Silhouette::Foot : unit;
}

/// One figure in its cell: a little model where there is room for one, and a plain mark where there is not.
void paintFigure(QPainter& painter, const QRectF& cell, Silhouette silhouette, FigureLook look, const Theme& theme);

} // namespace battlesheet
