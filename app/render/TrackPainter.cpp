#include "render/TrackPainter.h"

#include "render/SheetPainter.h"
#include "render/Text.h"
#include "text/Language.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace battlesheet {

namespace {

/// Half a box parts one model from the next, and a model is split between lines only if no line would hold it.
std::vector<QPointF> groupedPlaces(const std::vector<int>& groups, int perLine)
{
    std::vector<QPointF> places;
    QPointF next;
    for (const int boxes : groups) {
        for (int box = 0; box < boxes; ++box) {
            if (next.x() > 0 && next.x() + (box == 0 && boxes <= perLine ? boxes : 1) > perLine)
                next = {0, next.y() + 1};
            places.push_back(next);
            next.rx() += 1;
        }
        next.rx() += 0.5;
    }
    return places;
}

/// A long run of boxes is numbered in fives, to count by.
bool showsNumber(const TrackRecord& track, int box, qreal side)
{
    return side >= 13 && track.size() > 6 && track.groups.empty() && (box % 5 == 0 || box == track.size());
}

TrackLayout tracksWithBox(const std::vector<TrackRecord>& tracks, const TrackLayout::Room& room, qreal box)
{
    TrackLayout layout{room, box, std::max(1, static_cast<int>((room.area.width() - room.nameWidth) / box))};
    qreal top = std::floor(room.area.top());
    for (const TrackRecord& track : tracks) {
        const bool hasStates = std::ranges::any_of(track.boxes, [](const auto& it) { return !it.state.empty(); });
        const qreal pitch = box + std::ceil(hasStates ? room.captionHeight : 0) + room.gap;
        const TrackLayout::Row& row = layout.rows.emplace_back(
            TrackLayout::Row{track.place, track.size(), top, pitch, groupedPlaces(track.groups, layout.perLine)});
        top +=
            pitch * (row.places.empty() ? dividedRoundingUp(track.size(), layout.perLine) : row.places.back().y() + 1);
    }
    layout.height = std::max(0.0, top - room.gap - std::floor(room.area.top()));
    return layout;
}

/// Each starts under its box and runs on to the next. The last may also reach back, if it would be cut short.
void paintStateNames(const Language& language, QPainter& painter, const TrackRecord& track, const TrackLayout& layout,
                     const QFont& font, const Theme& theme)
{
    qreal end = 0;
    for (int box = track.size(); box >= 1; --box) {
        if (box == track.size() ||
            layout.boxRect({track.place, box}).top() != layout.boxRect({track.place, box + 1}).top())
            end = layout.room.area.right();
        if (track.boxes[box - 1].state.empty())
            continue;
        const QRectF above = layout.boxRect({track.place, box});
        const QString name = language.shippedName(track.boxes[box - 1].state);
        const qreal width = widthOf(name, font) + 1;
        const qreal left = std::max(layout.room.area.left(), std::min(above.left(), end - width));
        drawLine(painter, {left, above.bottom() + 1, end - left, layout.room.captionHeight}, name, font, theme.muted);
        end = left - layout.box / 4;
    }
}

void paintTrack(QPainter& painter, const TrackRecord& track, const TrackLayout& layout, const QFont& font,
                const Theme& theme, int wouldBeMarked)
{
    QFont valueFont = font;
    valueFont.setPixelSize(std::max(6, qRound(layout.box * 0.62)));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(theme.line);
    const auto paintRun = [&](int after, int last, const QColor& fill) {
        QList<QRectF> run;
        for (int box = after + 1; box <= last; ++box)
            run << layout.boxRect({track.place, box});
        painter.setBrush(fill);
        painter.drawRects(run);
    };
    const auto [fewer, more] = std::minmax(track.marked, wouldBeMarked);
    paintRun(0, fewer, theme.spent);
    paintRun(fewer, more, theme.accentFill);
    paintRun(more, track.size(), theme.card);

    QList<QRectF> crossed;
    for (int box = 1; box <= track.size(); ++box) {
        const QRectF rect = layout.boxRect({track.place, box});
        if (!track.boxes[box - 1].state.empty()) {
            const qreal side = std::max(4.0, layout.box * 0.34);
            const QPointF corner = rect.bottomRight();
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.ink);
            painter.drawPolygon(QPolygonF({corner, corner - QPointF(side, 0), corner - QPointF(0, side)}));
        }
        if (box <= track.marked) {
            crossed << rect;
        } else if (const QString value = display(track.boxes[box - 1].value); !value.isEmpty()) {
            // The first open box gives the unit's value.
            const bool isCurrent = box == track.marked + 1;
            drawLine(painter, rect, value,
                     scaled(valueFont, std::min(1.0, 2.0 / static_cast<qreal>(value.size())), isCurrent),
                     isCurrent ? theme.ink : theme.muted, Qt::AlignHCenter);
        } else if (showsNumber(track, box, layout.box)) {
            drawLine(painter, rect, QString::number(box), scaled(valueFont, box < 100 ? 0.8 : 0.65), theme.muted,
                     Qt::AlignHCenter);
        }
    }
    paintCrosses(painter, crossed, theme.ink);
}

} // namespace

TrackLayout TrackLayout::fit(const std::vector<TrackRecord>& tracks, const Room& room)
{
    constexpr qreal least = 3;
    TrackLayout layout = tracksWithBox(tracks, room, std::max(least, std::floor(room.largestBox)));
    while (layout.height > room.area.height() && layout.box > least)
        layout = tracksWithBox(tracks, room, layout.box - 1);
    return layout;
}

QRectF TrackLayout::boxRect(TrackSpot spot) const
{
    const auto row = std::ranges::find(rows, spot.track, &Row::track);
    if (row == rows.end())
        return {};
    const int line = (spot.box - 1) / perLine;
    const QPointF place =
        spot.box <= std::ssize(row->places) ? row->places[spot.box - 1] : QPointF((spot.box - 1) % perLine, line);
    return {std::floor(room.area.left() + room.nameWidth + place.x() * box), row->top + place.y() * row->pitch, box,
            box};
}

std::optional<TrackSpot> TrackLayout::spotAt(QPointF point) const
{
    for (const Row& row : rows) {
        for (TrackSpot spot{row.track}; spot.box <= row.boxes; ++spot.box) {
            if (boxRect(spot).contains(point))
                return spot;
        }
    }
    return std::nullopt;
}

qreal nameWidthOf(const Language& language, const std::vector<TrackRecord>& tracks, const QFont& font)
{
    qreal width = 0;
    for (const TrackRecord& track : tracks)
        width = std::max(width, widthOf(language.shippedName(track.name), font));
    return width + QFontMetricsF(font).height() / 2;
}

void paintTracks(const Language& language, QPainter& painter, const std::vector<TrackRecord>& tracks,
                 const TrackLayout& layout, const QFont& font, const Theme& theme, std::optional<TrackSpot> pointed)
{
    painter.save();
    for (const TrackRecord& track : tracks) {
        const QRectF first = layout.boxRect({track.place});
        drawLine(painter, {layout.room.area.left(), first.top(), layout.room.nameWidth - 2, first.height()},
                 language.shippedName(track.name), font, theme.muted);
        const bool isPointed = pointed && pointed->track == track.place;
        paintTrack(painter, track, layout, font, theme,
                   isPointed ? pointed->box - (pointed->box > track.marked ? 0 : 1) : track.marked);
        if (layout.room.captionHeight > 0)
            paintStateNames(language, painter, track, layout, font, theme);
    }
    painter.restore();
}

int lengthOf(const TrackRecord& track)
{
    return track.size() + static_cast<int>(track.groups.size()) / 2;
}

} // namespace battlesheet
