#include "render/SheetPainter.h"

#include "render/Text.h"
#include "text/Language.h"
#include "text/Names.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace battlesheet {
namespace {

/// Between Sets, in boxes.
constexpr qreal gapShare = 0.4;

void strokeCrosses(QPainter& painter, const QList<QRectF>& boxes, const QColor& colour)
{
    QList<QLineF> lines;
    for (const QRectF& box : boxes) {
        const qreal arm = std::min(box.width(), box.height()) * 0.27;
        const QPointF centre = box.center();
        lines << QLineF(centre + QPointF(-arm, -arm), centre + QPointF(arm, arm))
              << QLineF(centre + QPointF(-arm, arm), centre + QPointF(arm, -arm));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, std::max(1.2, boxes.first().height() / 12), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

void paintBoxes(QPainter& painter, const QList<QRectF>& boxes, const SheetLayout& layout, const Theme& theme,
                const QBrush& fill)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme.line, std::max(1.0, std::floor(layout.box.height() / 30)), Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRects(boxes);
}

} // namespace

/// Stroking is most of what a card costs, so on screen one cross is stamped. Paper gets real lines.
void paintCrosses(QPainter& painter, QList<QRectF> boxes, const QColor& colour)
{
    if (boxes.isEmpty())
        return;
    // To the middle of the pixels that a box's outline is drawn on.
    const QPointF nudge(0.5, 0.5);
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.worldTransform().isScaling()) {
        for (QRectF& box : boxes)
            box.translate(nudge);
        strokeCrosses(painter, boxes, colour);
        return;
    }
    const QSizeF size = boxes.first().size();
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString key = "cross " + QString::number(qHashMulti(0, size.width(), size.height(), ratio, colour.rgba()));
    QPixmap stamp;
    if (!QPixmapCache::find(key, &stamp)) {
        stamp = QPixmap((size * ratio).toSize());
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter stamper(&stamp);
        strokeCrosses(stamper, {QRectF(nudge, size)}, colour);
        stamper.end();
        QPixmapCache::insert(key, stamp);
    }
    for (const QRectF& box : boxes)
        painter.drawPixmap(box.topLeft(), stamp);
}

SheetLayout SheetLayout::fit(const Sheet& sheet, const Room& room)
{
    SheetLayout best{.sets = sheet.sets(),
                     .rows = sheet.rows(),
                     .setsPerLine = std::max(1, sheet.sets()),
                     .origin = room.area.topLeft() + QPointF(room.bandWidth, 0),
                     .box = {1, 1},
                     .bandWidth = room.bandWidth,
                     .captionHeight = room.captionHeight};
    for (int lines = 1; lines <= sheet.sets(); ++lines) {
        const int perLine = dividedRoundingUp(sheet.sets(), lines);
        const qreal width = (room.area.width() - room.bandWidth) / (perLine * sheet.rows() + (perLine - 1) * gapShare);
        const qreal height =
            (room.area.height() - lines * room.captionHeight) / (lines * sheet.rows() + (lines - 1) * gapShare);
        const qreal side = std::floor(std::min({width, height, room.largestBox}));
        if (side > best.box.height()) {
            best.box = {std::floor(std::min(width, side * room.widest)), side};
            best.setsPerLine = perLine;
        }
    }
    return best;
}

qreal SheetLayout::gap() const
{
    return std::max(1.0, std::floor(box.width() * gapShare)) + extraGap;
}

QRectF SheetLayout::setRect(int set) const
{
    const QSizeF size = box * rows;
    const int line = (set - 1) / setsPerLine;
    const int place = (set - 1) % setsPerLine;
    return {origin + QPointF(place * (size.width() + gap()), line * (size.height() + captionHeight + gap())), size};
}

QRectF SheetLayout::boxRect(Box which) const
{
    const qreal indent = std::floor((which.row - 1) * box.width() / 2);
    return {setRect(which.set).topLeft() +
                QPointF(indent + (which.position - 1) * box.width(), (rows - which.row) * box.height()),
            box};
}

QRectF SheetLayout::bounds() const
{
    if (sets == 0)
        return {origin, QSizeF()};
    return (setRect(1) | setRect(std::min(sets, setsPerLine)) | setRect(sets))
        .adjusted(-bandWidth, 0, 0, captionHeight);
}

std::optional<Box> SheetLayout::boxAt(QPointF point) const
{
    for (int set = 1; set <= sets; ++set) {
        if (!setRect(set).contains(point))
            continue;
        const int row = std::max(1, rows - static_cast<int>((point.y() - setRect(set).top()) / box.height()));
        const auto position =
            static_cast<int>(std::floor((point.x() - boxRect({set, row, 1}).left()) / box.width())) + 1;
        if (position >= 1 && position <= rows - row + 1)
            return Box{set, row, position};
    }
    return std::nullopt;
}

void paintSheet(QPainter& painter, const Sheet& sheet, const SheetLayout& layout, const Theme& theme,
                const SheetMarks& marks)
{
    QList<QRectF> open;
    for (const Box box : sheet.boxes()) {
        if (!sheet.isCrossed(box))
            open << layout.boxRect(box);
    }
    painter.save();
    paintBoxes(painter, open, layout, theme, Qt::NoBrush);
    painter.restore();
    paintDamage(painter, sheet, layout, theme, marks);
}

void paintDamage(QPainter& painter, const Sheet& sheet, const SheetLayout& layout, const Theme& theme,
                 const SheetMarks& marks)
{
    QList<QRectF> crossed;
    QList<QRectF> previewed;
    QList<QRectF> toBeCrossed;
    for (const Box box : sheet.boxes()) {
        const QRectF rect = layout.boxRect(box);
        const bool isCrossed = sheet.isCrossed(box);
        // A preview shows each box as it would become.
        if (std::ranges::count(marks.preview, box) > 0) {
            previewed << rect;
            if (!isCrossed)
                toBeCrossed << rect;
        } else if (isCrossed) {
            crossed << rect;
        }
    }

    const qreal side = layout.box.height();
    painter.save();
    paintBoxes(painter, crossed, layout, theme, theme.spent);
    paintBoxes(painter, previewed, layout, theme, theme.accentFill);
    paintCrosses(painter, crossed, theme.ink);
    paintCrosses(painter, toBeCrossed, theme.accent);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0.5, 0.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.accent, std::max(1.5, side / 10), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    for (const Box box : marks.offered)
        painter.drawRect(layout.boxRect(box).adjusted(0.5, 0.5, -0.5, -0.5));
    if (marks.focus) {
        painter.setPen(QPen(theme.ink, 1.5, Qt::DotLine));
        painter.drawRect(layout.boxRect(*marks.focus).adjusted(3, 3, -3, -3));
    }
    painter.restore();
}

void paintSheetLabels(const Language& language, QPainter& painter, const SheetShape& shape, const SheetLayout& layout,
                      const Theme& theme, int markedRow)
{
    const QFont font = painter.font();
    const qreal space = QFontMetricsF(font, painter.device()).averageCharWidth();
    for (int set = 1; set <= layout.sets; ++set) {
        const QRectF rect = layout.setRect(set);
        if (layout.captionHeight > 0 && layout.sets > 1) {
            drawLine(painter, {rect.left(), rect.bottom(), rect.width(), layout.captionHeight},
                     language.say("Set %1", set), font, theme.muted, Qt::AlignHCenter);
        }
        if (layout.bandWidth <= 0 || (set - 1) % layout.setsPerLine != 0)
            continue;
        for (int row = 1; row <= layout.rows; ++row) {
            const QRectF band(rect.left() - layout.bandWidth, layout.boxRect({set, row, 1}).top(),
                              layout.bandWidth - space, layout.box.height());
            drawLine(painter, band, bandName(language, shape, row), scaled(font, 1, row == markedRow),
                     row == markedRow ? theme.accent : theme.muted, Qt::AlignRight);
        }
    }
    painter.setFont(font);
}

qreal bandWidthOf(const Language& language, const SheetShape& shape, const QFont& font)
{
    qreal widest = 0;
    for (int row = 1; row <= shape.rows(); ++row)
        widest = std::max(widest, widthOf(bandName(language, shape, row), font));
    // With room for the marked band, which is bold.
    return std::ceil(widest * 1.17 + QFontMetricsF(font).averageCharWidth());
}

} // namespace battlesheet
