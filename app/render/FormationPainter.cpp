#include "render/FormationPainter.h"

#include <QPainter>

#include <map>

namespace battlesheet {
namespace {

constexpr qreal tallness = 1.45;
/// Under each rank for its stands, and between strips, as shares of a cell's height.
constexpr qreal formationBaseShare = 0.26;
constexpr qreal stripGapShare = 0.6;

void paintCount(QPainter& painter, const QRectF& cell, int count, const Theme& theme)
{
    const QString text = QString::number(count);
    QFont font = painter.font();
    font.setPixelSize(std::max(
        5, qRound(cell.height() / tallness * (text.size() == 1 ? 0.9 : 1.45 / static_cast<qreal>(text.size())))));
    font.setBold(text.size() == 1);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    painter.drawRoundedRect(cell.adjusted(0.3, 0.5, -0.3, -0.5), 2, 2);
    painter.setPen(textOn(theme.warning));
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

FormationLayout FormationLayout::fit(const Roster& roster, QPointF origin, qreal width, qreal narrowestFigure,
                                     qreal widestFigure, Silhouette silhouette)
{
    const Silhouette each = figuresOf(silhouette);
    const qreal broader = each == Silhouette::Foot ? 1 : breadthOf(each) * tallness;
    const int mostFiles = std::max(1, static_cast<int>(width / (narrowestFigure * broader)));
    int files = dividedRoundingUp(roster.frontage(), dividedRoundingUp(roster.frontage(), mostFiles));
    // Break the strips between stands where that can be done.
    if (const int whole = dividedRoundingUp(files, roster.figuresPerStand) * roster.figuresPerStand;
        files < roster.frontage() && whole <= mostFiles)
        files = whole;
    const qreal side = std::min(widestFigure, width / files / broader);
    return {roster, origin, {side * broader, side * tallness}, files, each};
}

QRectF FormationLayout::placeRect(Place place) const
{
    const qreal rankPitch = cell.height() * (1 + formationBaseShare);
    const int strip = (place.file - 1) / filesPerStrip;
    const int column = filesPerStrip - 1 - (place.file - 1) % filesPerStrip;
    const qreal top =
        strip * (ranks() * rankPitch + cell.height() * stripGapShare) + (ranks() - place.rank) * rankPitch;
    return {origin + QPointF(column * cell.width(), top), cell};
}

QRectF FormationLayout::bounds() const
{
    const qreal bottom = placeRect({1, roster.frontage()}).bottom() + cell.height() * formationBaseShare;
    return {origin, QPointF(origin.x() + filesPerStrip * cell.width(), bottom)};
}

void paintFormation(QPainter& painter, const FormationLayout& layout, const Theme& theme,
                    const std::vector<Place>& fallen, FigureLook living, const QRectF& visible)
{
    std::map<Place, int> counts;
    for (const Place place : fallen)
        counts.emplace(place, static_cast<int>(counts.size()) + 1);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const Roster& roster = layout.roster;
    const qreal joint = layout.cell.height() / tallness * 0.16;
    for (int figure = 0; figure < roster.figures(); ++figure) {
        const Place place = roster.placeOf(figure);
        const QRectF cell = layout.placeRect(place);
        QRectF base(cell.left(), cell.bottom(), cell.width(), cell.height() * formationBaseShare * 0.55);
        if (!visible.isNull() && !visible.intersects(cell | base))
            continue;
        const int onStand = figure % roster.figuresPerStand;
        base.adjust(onStand == roster.figuresPerStand - 1 ? joint : -0.3, 0, onStand == 0 ? -joint : 0.3, 0);
        painter.fillRect(base, theme.line);

        if (const auto count = counts.find(place); count != counts.end())
            paintCount(painter, cell, count->second, theme);
        else
            paintFigure(painter, cell.adjusted(joint * 0.6, 0, -joint * 0.6, 0), layout.silhouette, living, theme);
    }
    painter.restore();
}

} // namespace battlesheet
