#include "print/PrintedUnit.h"

#include "render/FormationPainter.h"
#include "render/OwnLanguage.h"
#include "render/RosterPainter.h"
#include "render/SheetPainter.h"
#include "render/Text.h"
#include "render/TrackPainter.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "text/UnitText.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <optional>

namespace battlesheet {
namespace {

constexpr QMarginsF padding(10, 6, 10, 5);
constexpr int labelSize = 10;
constexpr qreal captionHeight = 15;
constexpr qreal besideGap = 20;
constexpr qreal narrowestBeside = 150;
constexpr qreal roomyBeside = 250;

constexpr qreal tallestFigure = 26;
constexpr qsizetype longestNote = 240;

/// Draws something that was laid out at the origin.
template <class Paint>
Block drawing(QSizeF size, Paint paint)
{
    return {size, [paint = std::move(paint)](QPainter& painter, QPointF at) {
                painter.translate(at);
                paint(painter);
                painter.translate(-at);
            }};
}

std::optional<Block> stands(const Roster& roster, QSizeF room, qreal least, qreal most)
{
    const RosterLayout layout = RosterLayout::fit(roster, {QPointF(), room}, most);
    if (layout.cell.height() < least)
        return std::nullopt;
    return drawing(layout.bounds().size(), [layout](QPainter& painter) {
        Theme theme = Theme::paper();
        theme.faint = QColor(0xc8c8c8);
        paintRoster(painter, layout, theme, FigureLook::Blank);
    });
}

/// With the ranks and every fifth file numbered, to count a volley's stride by.
std::optional<Block> rankAndFile(const Roster& roster, QSizeF room, qreal figure)
{
    constexpr QSizeF numbers(16, 10);
    if (roster.figures() == 0)
        return Block();
    for (const qreal widest : {figure + 2, 9.0}) {
        const FormationLayout layout = FormationLayout::fit(roster, {}, room.width() - numbers.width(), 9, widest);
        const QSizeF size = layout.bounds().size() + numbers;
        if (size.height() > room.height())
            continue;
        return drawing(size, [layout, numbers](QPainter& painter) {
            const Theme theme = Theme::paper();
            const QFont font = printFont(8);
            paintFormation(painter, layout, theme, {}, FigureLook::Blank);
            for (int file = 1; file <= layout.roster.frontage(); file += 5 - file % 5) {
                const QRectF cell = layout.placeRect({1, file});
                drawLine(painter, {cell.center().x() - 20, cell.bottom() + cell.height() * 0.16, 40, numbers.height()},
                         display(file), font, theme.muted, Qt::AlignHCenter);
            }
            for (int rank = 1; rank <= layout.ranks(); ++rank) {
                const QRectF cell = layout.placeRect({rank, 1});
                drawLine(painter, {cell.right() + 3, cell.top(), numbers.width(), cell.height()}, display(rank), font,
                         theme.muted);
            }
        });
    }
    return std::nullopt;
}

QString shortened(const QString& note)
{
    const QString line = note.simplified();
    return line.size() <= longestNote ? line : line.left(longestNote) + u'…';
}

/// "Heavy cavalry · CV 40 · fire +45 (+30) · melee 70 · score 46", for the stands that the unit has on the table.
QString factorsText(const Battle& battle, UnitIndex unit)
{
    const UnitView view = viewOf(battle, unit);
    QStringList parts = factorWords(ownLanguage(), view);
    if (battle.rules().types.size() > 1)
        parts.prepend(localName(view.typeName));
    return (parts + profileWords(ownLanguage(), view)).join(" · ");
}

/// A unit that has lost its last figure may have clean pyramids, so its end must catch the eye.
Block destroyedStamp(qreal width)
{
    const QString word = QLocale().toUpper(statusName(ownLanguage(), Status::Destroyed));
    return framed(padded(text(word, printFont(11, true), width), {5, 0, 5, 0}));
}

} // namespace

PrintedUnits::PrintedUnits(const Battle& battle, const Room& room) : m_battle(battle), m_room(room) {}

qreal PrintedUnits::widthOfOneMan(const RuleSet& rules, qreal box)
{
    const qreal set = (rules.sheet.rows() + 0.3) * box;
    return padding.left() + bandWidthOf(rules.sheet, QFontMetricsF(printFont(labelSize))) + rules.sheet.sets * set +
           padding.right();
}

qreal PrintedUnits::inner() const
{
    return m_room.width - padding.left() - padding.right();
}

const Block& PrintedUnits::label(const QString& words, int size)
{
    const auto [place, isNew] = m_labels.try_emplace({words, size});
    if (isNew)
        place->second = text(words, printFont(size), inner());
    return place->second;
}

Block PrintedUnits::pyramids(const Sheet& sheet)
{
    if (sheet.sets() == 0)
        return {};
    const SheetShape& shape = m_battle.rules().sheet;
    Blocks bands;
    qreal bandWidth = 0;
    for (int band = shape.rows(); band >= 1; --band)
        bandWidth = std::max(bandWidth, bands.emplace_back(label(bandName(ownLanguage(), shape, band))).width());
    bandWidth += 6;

    // Smaller boxes on one line are better than larger ones on two.
    SheetLayout::Room room{{0, 0, inner(), 1e4}, m_room.box, bandWidth, sheet.sets() > 1 ? captionHeight : 0};
    SheetLayout layout = SheetLayout::fit(sheet, room);
    while (layout.lines() > 1 && room.largestBox > smallestBox) {
        room.largestBox -= 1;
        layout = SheetLayout::fit(sheet, room);
    }

    // Sets are easier to tell apart with more space between them, but not at the cost of a roster beside them.
    qreal spare = inner() - layout.bounds().width();
    if (spare >= narrowestBeside + besideGap)
        spare -= roomyBeside + besideGap;
    if (layout.lines() == 1)
        layout.extraGap = std::clamp(std::floor(spare / sheet.sets()), 0.0, layout.gap());

    Blocks captions;
    for (int set = 1; set <= sheet.sets() && sheet.sets() > 1; ++set)
        captions.push_back(label(fill(Tr::tr("Set %1"), set)));
    return drawing(layout.bounds().size(), [sheet, layout, bands, captions](QPainter& painter) {
        paintSheet(painter, sheet, layout, Theme::paper());
        for (int set = 1; set <= layout.sets; set += layout.setsPerLine) {
            for (int line = 0; const Block& band : bands) {
                const qreal middle = layout.setRect(set).top() + (line++ + 0.5) * layout.box.height();
                band.paint(painter, {layout.origin.x() - band.width() - 6, middle - band.height() / 2});
            }
        }
        for (int set = 1; const Block& caption : captions) {
            const QRectF rect = layout.setRect(set++);
            caption.paint(painter, {rect.center().x() - caption.width() / 2, rect.bottom() + 3});
        }
    });
}

Block PrintedUnits::writeIn(const QString& name, int value, bool shown)
{
    // What is printed sits small in a corner, to leave room for the pencil.
    constexpr qreal width = 56;
    Block written =
        shown ? placed(label(display(value)), {width - 6, smallestBox}, Qt::AlignLeft | Qt::AlignVCenter) : Block();
    return row({label(name), tickBox(Tick::None, std::move(written), width)}, 4);
}

Block PrintedUnits::clubRecords(const UnitView& view)
{
    Blocks parts;
    if (!view.tracks.empty()) {
        const QFont font = printFont(labelSize);
        const qreal names = std::min(nameWidthOf(view.tracks, font), inner() / 3);
        // Boxes shrink to keep a track on one line, but never below what a pencil needs.
        const int longest = std::ranges::max_element(view.tracks, {}, &TrackRecord::size)->size();
        const qreal box = std::max(smallestBox, std::min(m_room.box, (inner() - names) / longest));
        const auto layout = TrackLayout::fit(view.tracks, {{0, 0, inner(), m_room.tallest * 0.6}, box, names, 12, 4});
        parts.push_back(drawing({inner(), layout.height}, [tracks = view.tracks, layout, font](QPainter& painter) {
            paintTracks(painter, tracks, layout, font, Theme::paper());
        }));
    }
    Blocks markers;
    for (const MarkerRecord& marker : view.markers)
        markers.push_back(row({tickBox(marker.isSet ? Tick::Cross : Tick::None), label(localName(marker.name))}, 4));
    parts.push_back(stack(wrapped(std::move(markers), inner(), 12), 3));
    return stack(std::move(parts), 4);
}

Block PrintedUnits::marks(UnitIndex unit)
{
    const UnitView view = viewOf(m_battle, unit);
    Blocks parts;
    if (view.volleys) {
        const int malus = view.roster.value().malus();
        parts.push_back(writeIn(Tr::tr("Malus"), malus, malus > 0));
        if (view.volleys->carriesTenths)
            parts.push_back(writeIn(Tr::tr("Tenths"), view.volleys->tenths, view.volleys->tenths > 0));
    }
    if (view.morale) {
        const Tick tick = view.status == Status::FallingBack ? Tick::Cross : Tick::None;
        parts.push_back(row({label(statusName(ownLanguage(), Status::FallingBack)), tickBox(tick)}, 4));
    }
    return stack(wrapped(std::move(parts), inner(), 10), 3);
}

Block PrintedUnits::strength(UnitIndex unit, Block figures, qreal width)
{
    const UnitView view = viewOf(m_battle, unit);
    const Roster& roster = view.roster.value();
    QString words = strengthText(ownLanguage(), roster);
    if (view.volleys.has_value())
        words += " · " + Tr::tr("%n figure(s) a stand", nullptr, roster.figuresPerStand);
    // Beside the pyramids there may be room only for the stands, and the figures can be seen.
    Block marked = marks(unit);
    if (!view.volleys.has_value() && label(words).width() + marked.width() + 12 > width)
        words = Tr::tr("%n stand(s)", nullptr, roster.stands());
    return stack({spread(label(words), std::move(marked), width), std::move(figures)}, 3);
}

Block PrintedUnits::body(UnitIndex unit, qreal tallest)
{
    const UnitView view = viewOf(m_battle, unit);
    const Roster roster = view.roster.value_or(Roster());
    Block sheet = view.sheet ? pyramids(view.sheet->sheet) : Block();
    if (!view.roster || (roster.fullFigures == 1 && sheet.height() > 0))
        return spread(std::move(sheet), marks(unit), inner());

    constexpr qreal markHeight = smallestBox + 3;
    const bool inRanks = view.volleys.has_value();
    if (const qreal beside = inner() - sheet.width() - besideGap;
        sheet.height() > 0 && beside >= narrowestBeside && !inRanks) {
        auto figures = stands(roster, {beside, sheet.height() - markHeight}, m_room.figure, tallestFigure);
        if (!figures)
            figures = stands(roster, {beside, 12 * m_room.figure}, m_room.figure, m_room.figure);
        if (figures)
            return row({std::move(sheet), strength(unit, std::move(*figures), beside)}, besideGap, Qt::AlignTop);
    }

    const QSizeF under(inner(), tallest - sheet.height() - 3 * markHeight);
    auto figures = inRanks ? rankAndFile(roster, under, m_room.figure)
                           : stands(roster, {inner(), 2 * markHeight}, m_room.figure, 20);
    if (!figures)
        figures = stands(roster, under, m_room.figure, m_room.figure);
    if (!figures)
        figures = stands(roster, under, smallestFigure, smallestFigure);
    if (!figures) {
        figures = stack(wrapped({writeIn(Tr::tr("Stands"), roster.stands(), true),
                                 writeIn(Tr::tr("Figures"), roster.figures(), true)},
                                inner(), 10),
                        3);
    }
    return stack({std::move(sheet), strength(unit, std::move(*figures), inner())}, 2);
}

Block PrintedUnits::panel(UnitIndex unit, const QString& aside)
{
    const Unit& named = m_battle.unit(unit);
    const int size = m_room.width < 250 ? 12 : 14;
    const bool isDestroyed = m_battle.isDestroyed(unit);
    QFont nameFont = printFont(size, true);
    nameFont.setStrikeOut(isDestroyed);
    Block factors =
        isDestroyed ? destroyedStamp(inner()) : label(factorsText(m_battle, unit), m_room.width < 400 ? labelSize : 11);
    Block head = spread(fittedText(unitName(m_battle, unit), nameFont, 10, inner()), std::move(factors), inner());
    QStringList remarks{aside, display(named.note), display(named.player), shortened(display(named.notes))};
    remarks.removeAll(QString());
    head = stack({std::move(head), label(remarks.join(" · "))}, 1);

    const RuleSet& rules = m_battle.rules();
    Block records = rules.tracks.empty() && rules.markers.empty() ? Block() : clubRecords(viewOf(m_battle, unit));
    const qreal tallest = m_room.tallest - head.height() - records.height() - padding.top() - padding.bottom();
    Block content = stack({std::move(head), body(unit, tallest), std::move(records)}, 5);
    const QSizeF room(inner(), content.height());
    return padded(placed(std::move(content), room, Qt::AlignLeft), padding);
}

} // namespace battlesheet
