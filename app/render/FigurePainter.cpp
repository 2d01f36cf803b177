#include "render/FigurePainter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal smallestModel = 9;

// Each outline faces right, on a grid 100 high and as wide as `breadthOf` says.
const QList<QPointF> horseOutline{{2, 76},  {6, 52},   {16, 45}, {38, 46}, {39, 24}, {44, 20}, {39, 13}, {42, 4},
                                  {51, 4},  {54, 13},  {50, 20}, {55, 25}, {57, 44}, {66, 38}, {76, 22}, {79, 13},
                                  {84, 22}, {100, 41}, {95, 47}, {82, 41}, {77, 58}, {74, 70}, {76, 97}, {66, 97},
                                  {63, 73}, {34, 73},  {27, 82}, {28, 97}, {18, 97}, {15, 78}, {15, 58}, {10, 77}};
const QList<QPointF> elephantOutline{{3, 66},   {6, 40},   {16, 27},  {30, 23},  {30, 4},   {62, 4},   {62, 22},
                                     {76, 22},  {88, 14},  {103, 18}, {112, 32}, {115, 56}, {116, 82}, {123, 88},
                                     {118, 95}, {107, 88}, {103, 64}, {98, 56},  {86, 60},  {83, 72},  {84, 97},
                                     {66, 97},  {64, 73},  {36, 73},  {32, 97},  {14, 97},  {11, 56}};
const QList<QPointF> gunBarrel{{42, 38}, {48, 29}, {132, 20}, {134, 33}, {52, 50}};
const QList<QPointF> gunTrail{{2, 88}, {58, 50}, {68, 62}, {10, 97}, {2, 97}};

QPainterPath closedPath(const QList<QPointF>& corners)
{
    QPainterPath path(corners.front());
    for (const QPointF corner : corners.mid(1))
        path.lineTo(corner);
    path.closeSubpath();
    return path;
}

QPainterPath gunPath()
{
    constexpr QPointF hub(80, 67);
    const auto disc = [hub](qreal radius) {
        QPainterPath path;
        path.addEllipse(hub, radius, radius);
        return path;
    };
    QPainterPath gun = closedPath(gunBarrel).united(closedPath(gunTrail)).united(disc(30)).subtracted(disc(21));
    gun.addEllipse(hub, 7, 7);
    return gun;
}

const QPainterPath& pathOf(Silhouette silhouette)
{
    static const QPainterPath horse = closedPath(horseOutline);
    static const QPainterPath elephant = closedPath(elephantOutline);
    static const QPainterPath gun = gunPath();
    return silhouette == Silhouette::Horse ? horse : silhouette == Silhouette::Gun ? gun : elephant;
}

void paintSoldier(QPainter& painter, const QRectF& figure)
{
    const qreal head = std::min(figure.width() * 0.8, figure.height() * 0.34);
    painter.drawEllipse(QRectF(figure.center().x() - head / 2, figure.top(), head, head));
    painter.drawRoundedRect(figure.adjusted(0, head * 1.08, 0, 0), figure.width() * 0.3, figure.width() * 0.3);
}

} // namespace

qreal breadthOf(Silhouette silhouette)
{
    switch (silhouette) {
    case Silhouette::Horse: return 1.06;
    case Silhouette::Gun: return 1.4;
    case Silhouette::Elephant: return 1.3;
    case Silhouette::Foot: break;
    }
    return 0.52;
}

void paintFigure(QPainter& painter, const QRectF& cell, Silhouette silhouette, FigureLook look, const Theme& theme)
{
    const qreal stroke = std::max(0.6, cell.height() / 26);
    const QColor colour = look == FigureLook::Fallen ? theme.faint : theme.ink;
    painter.setPen(look == FigureLook::Blank ? QPen(theme.line, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                                             : QPen(Qt::NoPen));
    painter.setBrush(look == FigureLook::Blank ? QBrush() : QBrush(colour));

    const qreal width = cell.width() * 0.74;
    const QRectF figure(cell.center().x() - width / 2, cell.top() + cell.height() * 0.06, width, cell.height() * 0.88);
    if (cell.height() < smallestModel) {
        painter.drawRect(figure);
        return;
    }
    if (silhouette == Silhouette::Foot) {
        paintSoldier(painter, figure);
    } else {
        const QTransform intoCell(cell.width() / breadthOf(silhouette) / 100, 0, 0, cell.height() / 100, cell.left(),
                                  cell.top());
        painter.drawPath(intoCell.map(pathOf(silhouette)));
    }
    if (look == FigureLook::Fallen) {
        painter.setPen(QPen(theme.warning, stroke * 1.5));
        painter.drawLine(figure.bottomLeft(), figure.topRight());
    }
}

} // namespace battlesheet
