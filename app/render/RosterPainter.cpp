#include "render/RosterPainter.h"

#include <QPainter>

#include <cmath>

namespace battlesheet {
namespace {

/// A cell's width, and a base's height, as shares of a cell's height.
constexpr qreal slimness = 0.52;
constexpr qreal baseShare = 0.22;
constexpr qreal smallestSoldier = 9;

QSizeF standSize(const RosterLayout& layout)
{
    return {layout.files * layout.cell.width(), (layout.ranks + baseShare) * layout.cell.height()};
}

QSizeF standPitch(const RosterLayout& layout)
{
    return standSize(layout) + QSizeF(layout.cell.width() * 0.55, layout.cell.height() * 0.25);
}

} // namespace

void paintFigure(QPainter& painter, const QRectF& cell, FigureLook look, const Theme& theme)
{
    const qreal width = cell.width() * 0.74;
    const qreal stroke = std::max(0.6, cell.height() / 26);
    const QColor colour = look == FigureLook::Fallen ? theme.faint : theme.ink;
    painter.setPen(look == FigureLook::Blank ? QPen(theme.line, stroke) : QPen(Qt::NoPen));
    painter.setBrush(look == FigureLook::Blank ? QBrush() : QBrush(colour));

    const QRectF figure(cell.center().x() - width / 2, cell.top() + cell.height() * 0.06, width, cell.height() * 0.88);
    if (cell.height() < smallestSoldier) {
        painter.drawRect(figure);
        return;
    }
    const qreal head = std::min(width * 0.8, figure.height() * 0.34);
    painter.drawEllipse(QRectF(figure.center().x() - head / 2, figure.top(), head, head));
    painter.drawRoundedRect(figure.adjusted(0, head * 1.08, 0, 0), width * 0.3, width * 0.3);
    if (look == FigureLook::Fallen) {
        painter.setPen(QPen(theme.warning, stroke * 1.5));
        painter.drawLine(figure.bottomLeft(), figure.topRight());
    }
}

RosterLayout RosterLayout::fit(const Roster& roster, const QRectF& area, qreal tallestFigure)
{
    // Stands of up to six figures are one rank deep. Larger ones are blocks, about three times as wide as deep.
    const int onStand = roster.figuresOnStand(0);
    const int ranks = onStand <= 6 ? 1 : std::max(2, qRound(std::sqrt(onStand / 2.7)));
    RosterLayout layout{roster, area.topLeft(), {}, dividedRoundingUp(onStand, ranks), ranks};
    qreal height = std::max(tallestFigure, 1.0);
    do {
        layout.cell = {height * slimness, height};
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
    }
    layout.forEachFigure([&](int, const QRectF& cell, bool hasFallen) {
        paintFigure(painter, cell, hasFallen ? FigureLook::Fallen : living, theme);
    });
    painter.restore();
}

} // namespace battlesheet
