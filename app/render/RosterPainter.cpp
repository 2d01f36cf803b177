#include "render/RosterPainter.h"

#include <QPainter>

#include <cmath>

namespace battlesheet {
namespace {

/// A base's height, as a share of a cell's.
constexpr qreal baseShare = 0.22;

qreal gunWidth(const RosterLayout& layout)
{
    return layout.silhouette == Silhouette::Gun ? breadthOf(Silhouette::Gun) * layout.cell.height() : 0;
}

QSizeF standSize(const RosterLayout& layout)
{
    return {layout.files * layout.cell.width() + gunWidth(layout), (layout.ranks + baseShare) * layout.cell.height()};
}

QSizeF standPitch(const RosterLayout& layout)
{
    return standSize(layout) + QSizeF(layout.cell.height() * 0.29, layout.cell.height() * 0.25);
}

} // namespace

RosterLayout RosterLayout::fit(const Roster& roster, const QRectF& area, qreal tallestFigure, Silhouette silhouette)
{
    // Stands of up to six figures are one rank deep. Larger ones are blocks, about three times as wide as deep.
    const int onStand = roster.figuresOnStand(0);
    const int ranks = onStand <= 6 ? 1 : std::max(2, qRound(std::sqrt(onStand / 2.7)));
    RosterLayout layout{roster, area.topLeft(), {}, dividedRoundingUp(onStand, ranks), ranks, 1, silhouette};
    qreal height = std::max(tallestFigure, 1.0);
    do {
        layout.cell = {height * breadthOf(figuresOf(silhouette)), height};
        const qreal spare = area.width() - standSize(layout).width();
        layout.standsPerLine = 1 + static_cast<int>(std::max(0.0, spare) / standPitch(layout).width());
        height *= 0.95;
    } while (height > 0.2 && (layout.bounds().height() > area.height() || layout.bounds().width() > area.width()));
    return layout;
}

QRectF RosterLayout::standRect(int stand) const
{
    const int shown = roster.fullStands - 1 - stand;
    const int line = shown / standsPerLine;
    const QSizeF pitch = standPitch(*this);
    return {origin + QPointF((shown % standsPerLine) * pitch.width(), line * pitch.height()), standSize(*this)};
}

QRectF RosterLayout::baseRect(int stand) const
{
    return standRect(stand).adjusted(0, ranks * cell.height(), 0, 0);
}

QRectF RosterLayout::gunRect(int stand) const
{
    return {baseRect(stand).topRight() - QPointF(gunWidth(*this), cell.height()), baseRect(stand).topRight()};
}

QRectF RosterLayout::figureRect(int stand, int figure) const
{
    const int rank = figure / files;
    return {standRect(stand).topLeft() + QPointF((figure % files) * cell.width(), (ranks - 1 - rank) * cell.height()),
            cell};
}

QRectF RosterLayout::bounds() const
{
    return standRect(0) | standRect(roster.fullStands - 1) | standRect(std::max(0, roster.fullStands - standsPerLine));
}

void paintRoster(QPainter& painter, const RosterLayout& layout, const Theme& theme, FigureLook living)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal stroke = std::min(1.0, layout.cell.height() / 22);
    for (int stand = 0; stand < layout.roster.fullStands; ++stand) {
        // A stand that has come off leaves only its dashed outline.
        const bool onTable = layout.isOnTable(stand);
        painter.setPen(QPen(theme.line, stroke, onTable ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(onTable ? QBrush(theme.faint) : QBrush());
        painter.drawRect(layout.baseRect(stand));
        if (layout.silhouette == Silhouette::Gun)
            paintFigure(painter, layout.gunRect(stand), Silhouette::Gun,
                        onTable ? FigureLook::Living : FigureLook::Fallen, theme);
    }
    layout.forEachFigure([&](int, const QRectF& cell, bool hasFallen) {
        paintFigure(painter, cell, figuresOf(layout.silhouette), hasFallen ? FigureLook::Fallen : living, theme);
    });
    painter.restore();
}

} // namespace battlesheet
