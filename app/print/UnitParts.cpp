#include "print/UnitParts.h"

#include "render/SheetPainter.h"
#include "render/TrackPainter.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostSeparateStands = 12;
constexpr int mostStandBoxes = 300;
constexpr int standsAGroup = 5;
/// The name of a state in a track's last box runs on past it.
constexpr qreal stateOverhang = 30;

QList<QRectF> lostStands(const Roster& roster, int perLine, QSizeF pitch)
{
    QList<QRectF> boxes;
    for (int stand = roster.stands(); stand < roster.fullStands; ++stand) {
        const int line = stand / perLine;
        boxes << QRectF(stand % perLine * pitch.width(), line * pitch.height(), smallestBox, smallestBox);
    }
    return boxes;
}

Block separateStands(const Roster& roster, qreal width)
{
    constexpr qreal gap = 2;
    constexpr qreal pitch = smallestBox + gap;
    const int perLine = std::clamp(static_cast<int>((width + gap) / pitch), 1, roster.fullStands);
    const QSizeF size(perLine * pitch - gap, dividedRoundingUp(roster.fullStands, perLine) * pitch - gap);
    return drawing(size, [roster, perLine](QPainter& painter) {
        painter.setPen(QPen(Theme::paper().line, 0.9));
        painter.setBrush(Qt::NoBrush);
        for (int stand = 0; stand < roster.fullStands; ++stand) {
            const int line = stand / perLine;
            painter.drawRoundedRect(QRectF(stand % perLine * pitch, line * pitch, smallestBox, smallestBox), 3, 3);
        }
        paintCrosses(painter, lostStands(roster, perLine, {pitch, pitch}), Qt::black);
    });
}

/// The sides of all the boxes in a line are the dashes of one broad stroke, so that hundreds cost no more than a few.
void paintRungs(QPainter& painter, const QRectF& line, qreal every, qreal thickness)
{
    QPen pen(Theme::paper().line, line.height(), Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({thickness / line.height(), (every - thickness) / line.height()});
    painter.setPen(pen);
    const qreal from = line.left() + every - thickness / 2;
    if (const qreal to = line.right() - thickness; from < to)
        painter.drawLine(QPointF(from, line.center().y()), QPointF(to, line.center().y()));
}

Block ladderOfStands(const Roster& roster, qreal width)
{
    constexpr QSizeF pitch(smallestBox, smallestBox + 3);
    const int groups = std::max(1, static_cast<int>(width / (standsAGroup * smallestBox)));
    const int perLine = std::min(groups * standsAGroup, roster.fullStands);
    const int lines = dividedRoundingUp(roster.fullStands, perLine);
    const QSizeF size(perLine * smallestBox, (lines - 1) * pitch.height() + smallestBox);
    return drawing(size, [roster, perLine, lines, pitch](QPainter& painter) {
        QList<QRectF> outlines;
        for (int line = 0; line < lines; ++line) {
            const int boxes = std::min(perLine, roster.fullStands - line * perLine);
            outlines << QRectF(0, line * pitch.height(), boxes * smallestBox, smallestBox);
            paintRungs(painter, outlines.last(), smallestBox, 0.8);
            paintRungs(painter, outlines.last(), standsAGroup * smallestBox, 2);
        }
        painter.setPen(QPen(Theme::paper().line, 0.9));
        painter.setBrush(Qt::NoBrush);
        painter.drawRects(outlines);
        paintCrosses(painter, lostStands(roster, perLine, pitch), Qt::black);
    });
}

std::optional<int> ifAny(int count)
{
    return count > 0 ? std::optional(count) : std::nullopt;
}

} // namespace

const Block& UnitParts::label(const QString& words, int size)
{
    const auto [place, isNew] = m_labels.try_emplace({words, size});
    if (isNew)
        place->second = text(words, printFont(size), m_room.width);
    return place->second;
}

Block UnitParts::writeIn(std::optional<int> value, qreal width)
{
    Block written;
    if (value)
        written = placed(label(m_language.display(*value)), {width - 6, smallestBox}, Qt::AlignLeft | Qt::AlignVCenter);
    return tickBox(Tick::None, std::move(written), width);
}

Block UnitParts::writeIn(const QString& name, std::optional<int> value)
{
    return row({label(name), writeIn(value, usualWriteIn)}, 4);
}

Block UnitParts::pyramids(const UnitView& unit) const
{
    if (!unit.sheet)
        return {};
    const Sheet& sheet = unit.sheet->sheet;
    SheetLayout layout{.sets = sheet.sets(), .rows = sheet.rows(), .box = {m_room.box, m_room.box}};
    const auto mostALine = static_cast<int>((m_room.width + layout.gap()) / (layout.setRect(1).width() + layout.gap()));
    // Three Sets over one look like a mistake, where two over two do not.
    layout.setsPerLine = dividedRoundingUp(sheet.sets(), dividedRoundingUp(sheet.sets(), std::max(1, mostALine)));
    return drawing(layout.bounds().size(),
                   [sheet, layout](QPainter& painter) { paintSheet(painter, sheet, layout, Theme::paper()); });
}

Block UnitParts::tracks(const UnitView& unit) const
{
    if (unit.tracks.empty())
        return {};

    const QFont font = printFont(10);
    const qreal names = std::min(nameWidthOf(m_language, unit.tracks, font), m_room.width / 3);
    // Boxes shrink to keep a track on one line, but never below what a pencil needs.
    const int longest = lengthOf(*std::ranges::max_element(unit.tracks, {}, lengthOf));
    const qreal box = std::max(smallestBox, std::min(m_room.box, (m_room.width - names) / longest));
    const auto layout = TrackLayout::fit(unit.tracks, {{0, 0, m_room.width, m_room.tallest * 0.6}, box, names, 12, 4});
    const qreal width = names + std::min(longest, layout.perLine) * layout.box + stateOverhang;
    return drawing({std::min(width, m_room.width), layout.height},
                   [language = m_language, all = unit.tracks, layout, font](QPainter& painter) {
                       paintTracks(language, painter, all, layout, font, Theme::paper());
                   });
}

Block UnitParts::clubRecords(const UnitView& unit)
{
    Block boxes = tracks(unit);
    Blocks markers;
    for (const CounterRecord& counter : unit.counters)
        markers.push_back(
            row({label(m_language.shippedName(counter.name)), writeIn(counter.value, counterWriteIn)}, 4));
    for (const MarkerRecord& marker : unit.markers)
        markers.push_back(
            row({tickBox(marker.isSet ? Tick::Cross : Tick::None), label(m_language.shippedName(marker.name))}, 4));
    Block marked = stack(wrapped(std::move(markers), m_room.width, 12), 3);
    if (const qreal spare = m_room.width - boxes.width() - marked.width(); boxes.width() > 0 && spare >= 0)
        return row({std::move(boxes), std::move(marked)}, spare, Qt::AlignTop);
    return stack({std::move(boxes), std::move(marked)}, 4);
}

Block UnitParts::standBoxes(const UnitView& unit)
{
    if (!unit.roster || onlyCountsFigures(unit) || (unit.roster->fullFigures == 1 && unit.sheet))
        return {};
    const Roster& roster = *unit.roster;
    if (roster.fullStands > mostStandBoxes)
        return writeIn(m_language.tr("Stands"), roster.stands());
    return roster.fullStands > mostSeparateStands ? ladderOfStands(roster, m_room.width)
                                                  : separateStands(roster, m_room.width);
}

std::vector<UnitParts::Mark> UnitParts::marks(const UnitView& unit, bool withMalus, qreal writeInWidth)
{
    std::vector<Mark> all;
    const bool losesFigures = unit.roster && (hasFeature(m_rules, Feature::Artillery) || unit.roster->lost > 0);
    if (unit.volleys || (withMalus && losesFigures))
        all.push_back({m_language.tr("Malus"), writeIn(ifAny(unit.roster.value().malus()), writeInWidth)});
    if (unit.volleys && unit.volleys->carriesTenths)
        all.push_back({m_language.tr("Tenths"), writeIn(ifAny(unit.volleys->tenths), writeInWidth)});
    if (unit.morale) {
        all.push_back({statusName(m_language, Status::FallingBack),
                       tickBox(unit.status == Status::FallingBack ? Tick::Cross : Tick::None)});
    }
    return all;
}

Block UnitParts::namedMarks(const UnitView& unit, bool withMalus, qreal writeInWidth)
{
    Blocks parts;
    for (Mark& mark : marks(unit, withMalus, writeInWidth))
        parts.push_back(row({label(mark.name), std::move(mark.box)}, 4));
    return stack(wrapped(std::move(parts), m_room.width, 10), 3);
}

QString bandsText(const Language& language, const SheetShape& shape)
{
    QStringList bands;
    for (int band = 1; band <= shape.rows(); ++band)
        bands << bandName(language, shape, band);
    return shape.rows() == 1 ? bands.first() : language.say("rows upward: %1", dotted(bands));
}

QString figureCountText(const Language& language, const UnitView& unit)
{
    const int figures = onlyCountsFigures(unit) ? unit.roster.value().fullFigures : 0;
    return figures > 1 ? language.tr("%n figure(s)", nullptr, figures) : QString();
}

Block destroyedStamp(const Language& language, const UnitView& unit, qreal width)
{
    const QString word = QLocale().toUpper(statusText(language, unit));
    return framed(padded(text(word, printFont(11, true), width), {5, 0, 5, 0}));
}

} // namespace battlesheet
