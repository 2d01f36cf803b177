#include "print/PrintedUnit.h"

#include "print/UnitNumbers.h"
#include "render/FormationPainter.h"
#include "render/RosterPainter.h"
#include "render/SheetPainter.h"
#include "render/Text.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"

#include <QFontMetricsF>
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

// More figures than these can be fitted in only by making them too small to tick.
constexpr int mostOnStands = 240;
constexpr int mostInRanks = 720;

std::optional<Block> stands(const UnitView& unit, QSizeF room, qreal least, qreal most)
{
    if (unit.roster.value().fullFigures > mostOnStands)
        return std::nullopt;
    const RosterLayout layout = RosterLayout::fit(*unit.roster, {QPointF(), room}, most, unit.silhouette);
    if (layout.cell.height() < least)
        return std::nullopt;
    return drawing(layout.bounds().size(), [layout](QPainter& painter) {
        Theme theme = Theme::paper();
        theme.faint = QColor(0xc8c8c8);
        paintRoster(painter, layout, theme, FigureLook::Blank);
    });
}

/// Every fifth file is numbered, to count a volley's stride by, and so are the ends of each strip.
void paintRankAndFileNumbers(const Language& language, QPainter& painter, const FormationLayout& layout, QSizeF numbers)
{
    const QColor colour = Theme::paper().muted;
    const QFont font = printFont(8);
    const int files = layout.roster.frontage();
    for (int file = 1; file <= files; ++file) {
        const int inStrip = (file - 1) % layout.filesPerStrip;
        const bool isEnd = inStrip == 0 || file == files;
        const bool crowdsAnEnd = inStrip == 1 || file == files - 1;
        if (isEnd || (file % 5 == 0 && !crowdsAnEnd)) {
            const QRectF cell = layout.placeRect({1, file});
            drawLine(painter, {cell.center().x() - 20, cell.bottom() + cell.height() * 0.16, 40, numbers.height()},
                     language.display(file), font, colour, Qt::AlignHCenter);
        }
        for (int rank = 1; inStrip == 0 && rank <= layout.ranks(); ++rank) {
            const QRectF cell = layout.placeRect({rank, file});
            drawLine(painter, {cell.right() + 3, cell.top(), numbers.width(), cell.height()}, language.display(rank),
                     font, colour);
        }
    }
}

std::optional<Block> rankAndFile(const Language& language, const UnitView& unit, QSizeF room, qreal figure)
{
    constexpr QSizeF numbers(16, 10);
    constexpr qreal narrowest = 10;
    const Roster& roster = unit.roster.value();
    if (roster.figures() == 0)
        return Block();
    if (roster.fullFigures > mostInRanks)
        return std::nullopt;
    for (const qreal widest : {figure + 2, narrowest}) {
        const FormationLayout layout =
            FormationLayout::fit(roster, {}, room.width() - numbers.width(), narrowest, widest, unit.silhouette);
        const QSizeF size = layout.bounds().size() + numbers;
        if (size.height() > room.height())
            continue;
        return drawing(size, [language, layout, numbers](QPainter& painter) {
            paintFormation(painter, layout, Theme::paper(), {}, FigureLook::Blank);
            paintRankAndFileNumbers(language, painter, layout, numbers);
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
QString factorsText(const Language& language, const Battle& battle, UnitView view)
{
    if (Equipment::needsStatTable(view))
        view.stats.clear();
    QStringList parts = factorWords(language, view);
    if (battle.rules().types.size() > 1)
        parts.prepend(language.shippedName(view.typeName));
    parts << profileWords(language, view);
    if (view.cost)
        parts << language.tr("%n point(s)", nullptr, *view.cost);
    return dotted(parts);
}

} // namespace

PrintedUnits::PrintedUnits(const Language& language, const Battle& battle, const Room& room, Equipment& equipment)
    : m_language(language),
      m_battle(battle),
      m_room(room),
      m_parts(language, battle.rules(), {inner(), room.tallest, room.box}),
      m_equipment(equipment)
{
}

qreal PrintedUnits::widthOfOneMan(const Language& language, const RuleSet& rules, qreal box)
{
    const qreal set = (rules.sheet.rows() + 0.3) * box;
    return padding.left() + bandWidthOf(language, rules.sheet, printFont(labelSize)) + rules.sheet.sets * set +
           padding.right();
}

qreal PrintedUnits::inner() const
{
    return m_room.width - padding.left() - padding.right();
}

Block PrintedUnits::pyramids(const Sheet& sheet)
{
    if (sheet.sets() == 0)
        return {};
    const SheetShape& shape = m_battle.rules().sheet;
    Blocks bands;
    qreal bandWidth = 0;
    for (int band = shape.rows(); band >= 1; --band)
        bandWidth = std::max(bandWidth, bands.emplace_back(label(bandName(m_language, shape, band))).width());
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
        captions.push_back(label(m_language.say("Set %1", set)));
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

Block PrintedUnits::strength(const UnitView& view, Block figures, qreal width, bool drawsFigures)
{
    const Roster& roster = view.roster.value();
    QString words = strengthText(m_language, roster);
    if (view.volleys || !drawsFigures)
        words += " · " + m_language.tr("%n figure(s) a stand", nullptr, roster.figuresPerStand);
    // Beside the pyramids there may be room only for the stands, and the figures can be seen.
    Block marked = m_parts.namedMarks(view, !drawsFigures);
    if (!view.volleys && drawsFigures && label(words).width() + marked.width() + 12 > width)
        words = m_language.tr("%n stand(s)", nullptr, roster.stands());
    return stack({spread(label(words), std::move(marked), width), std::move(figures)}, 3);
}

Block PrintedUnits::body(const UnitView& view, qreal tallest)
{
    Block sheet = view.sheet ? pyramids(view.sheet->sheet) : Block();
    if (!view.roster || onlyCountsFigures(view) || (view.roster->fullFigures == 1 && sheet.height() > 0))
        return spread(std::move(sheet), m_parts.namedMarks(view, false), inner());

    constexpr qreal markHeight = smallestBox + 3;
    const bool inRanks = view.volleys.has_value();
    if (const qreal beside = inner() - sheet.width() - besideGap;
        sheet.height() > 0 && beside >= narrowestBeside && !inRanks) {
        auto figures = stands(view, {beside, sheet.height() - markHeight}, m_room.figure, tallestFigure);
        if (!figures)
            figures = stands(view, {beside, 12 * m_room.figure}, m_room.figure, m_room.figure);
        if (figures)
            return row({std::move(sheet), strength(view, std::move(*figures), beside)}, besideGap, Qt::AlignTop);
    }

    const QSizeF under(inner(), tallest - sheet.height() - 3 * markHeight);
    auto figures = inRanks ? rankAndFile(m_language, view, under, m_room.figure)
                           : stands(view, {inner(), 2 * markHeight}, m_room.figure, 20);
    if (!figures && !inRanks)
        figures = stands(view, under, m_room.figure, m_room.figure);
    if (figures)
        return stack({std::move(sheet), strength(view, std::move(*figures), inner())}, 2);

    Block boxes = m_parts.standBoxes(view);
    if (boxes.height() > under.height())
        boxes = m_parts.writeIn(m_language.tr("Stands"), view.stands);
    return stack({std::move(sheet), strength(view, std::move(boxes), inner(), false)}, 2);
}

Block PrintedUnits::panel(UnitIndex unit)
{
    const UnitView view = viewOf(m_battle, unit);
    QFont nameFont = printFont(m_room.width < 250 ? 12 : 14, true);
    nameFont.setStrikeOut(view.isDestroyed());
    Block factors = view.isDestroyed()
                        ? destroyedStamp(m_language, view, inner())
                        : label(dotted({figureCountText(m_language, view), factorsText(m_language, m_battle, view)}),
                                m_room.width < 400 ? labelSize : 11);
    Block head = spread(fittedText(unitName(view), nameFont, 10, inner()), std::move(factors), inner());
    const QString remarks = dotted({ownArrivalText(m_language, m_battle, unit), display(view.note),
                                    display(view.player), shortened(display(view.notes))});
    head = stack({std::move(head), label(remarks)}, 1);
    if (Equipment::needsStatTable(view))
        head = stack({std::move(head), m_equipment.stats(view, inner()), m_equipment.weapons(view, inner())}, 4);
    Block records = stack({m_parts.clubRecords(view), m_equipment.abilities(view, inner())}, 4);
    const qreal tallest = m_room.tallest - head.height() - records.height() - padding.top() - padding.bottom();
    Block content = stack({std::move(head), body(view, tallest), std::move(records)}, 5);
    const QSizeF room(inner(), content.height());
    return padded(placed(std::move(content), room, Qt::AlignLeft), padding);
}

} // namespace battlesheet
