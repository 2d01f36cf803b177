#include "render/CardPainter.h"

#include "analysis/Measures.h"
#include "render/RosterPainter.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

#include <QPainter>

#include <cmath>

namespace battlesheet {
namespace {

/// For a card with no room for the words.
QString stateSign(const UnitView& unit)
{
    if (unit.dueIn)
        return {};
    if (unit.status != Status::Steady)
        return unit.isDestroyed() ? "✕" : "↩";
    return QString(unit.fired ? "➚" : "") + (unit.fought ? "⚔" : "");
}

QString noteText(const UnitView& unit)
{
    return unit.note.empty() ? QString() : "✎ " + display(unit.note);
}

QString standsText(const Language& language, const Roster& roster)
{
    //: Short for "3 stands", on a small card
    return language.say("%1 st", roster.stands());
}

/// At the right of the title. It returns the room that it took.
QRectF paintFightNumbers(QPainter& painter, const QString& numbers, const QRectF& title, const QFont& font,
                         const Theme& theme)
{
    const qreal height = std::min(title.height(), QFontMetricsF(font).height());
    QRectF badge(0, 0, std::max(height, widthOf(numbers, font) + 8), height);
    badge.moveCenter({title.right() - badge.width() / 2, title.center().y()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    drawLine(painter, badge, numbers, font, theme.card, Qt::AlignHCenter);
    return badge;
}

void paintFigures(const Language& language, QPainter& painter, const UnitView& unit, const QRectF& area,
                  const QFont& font, const Theme& theme)
{
    const QRectF half(area.topLeft(), QSizeF(area.width(), std::min(area.height() / 2, em(font) * 1.3)));
    const QRectF lower = half.translated(0, area.height() - half.height());
    if (unit.roster && unit.roster->fullFigures > 1) {
        drawLine(painter, lower.translated(0, -half.height()), standsText(language, *unit.roster), font,
                 unit.roster->lost > 0 ? theme.warning : theme.muted, Qt::AlignRight);
    }
    // There is no room for the space that some languages put before the sign.
    if (unit.morale)
        drawLine(painter, lower, percentText(language, *unit.morale).simplified().remove(u' '), font, theme.muted,
                 Qt::AlignRight);
}

/// A small sheet on a large card leaves room to say more of the unit.
void paintFacts(const Language& language, QPainter& painter, const UnitView& unit, QRectF area, const QFont& font,
                const Theme& theme)
{
    if (area.width() < em(font) * 7)
        return;
    QStringList lines{(QStringList(language.shippedName(unit.typeName)) + profileWords(language, unit)).join(" · "),
                      factorWords(language, unit).join(" · "), display(unit.player), display(unit.notes).simplified()};
    if (unit.sheet)
        lines.insert(
            1, language.tr("%n box(es) left", nullptr,
                           static_cast<int>(unit.sheet->sheet.boxes().size()) - unit.sheet->sheet.crossedBoxes()));
    lines.removeAll(QString());
    const qreal height = em(font) * 1.4;
    for (const QString& line : lines.mid(0, static_cast<int>(area.height() / height))) {
        drawLine(painter, {area.topLeft(), QSizeF(area.width(), height)}, line, font, theme.muted);
        area.setTop(area.top() + height);
    }
}

/// Where there are no pyramids, the card is the roster.
void paintStrength(const Language& language, QPainter& painter, const UnitView& unit, const QColor& colour,
                   const QRectF& area, const QFont& font, const Theme& theme)
{
    const Roster& roster = unit.roster.value();
    const bool showsStands = area.height() > em(font) * 3.6 && roster.fullFigures <= 200;
    const qreal barHeight =
        std::round(showsStands ? area.height() - em(font) * 1.6 : std::min(area.height() * 0.25, em(font) * 0.7));
    QRectF line = area.adjusted(0, 0, 0, -barHeight - 1);
    takeLeft(painter, line, language.display(roster.figures()), scaled(font, 1.3, true), theme.ink, em(font) * 0.2);
    takeLeft(painter, line, "/ " + language.display(roster.fullFigures), scaled(font, 0.9), theme.muted,
             em(font) * 0.4);

    QStringList parts{standsText(language, roster)};
    if (roster.malus() > 0)
        parts << language.say("malus %1", roster.malus());
    if (unit.morale)
        parts << percentText(language, *unit.morale);
    takeRight(painter, line, parts.join(" · "), scaled(font, 0.9), theme.muted, 0);

    const QRectF beneath = area.adjusted(0, area.height() - barHeight, 0, 0);
    if (showsStands) {
        Theme inColour = theme;
        inColour.ink = colour;
        paintRoster(painter, RosterLayout::fit(roster, beneath, em(font) * 1.2, unit.silhouette), inColour);
        return;
    }
    paintGauge(painter, beneath, static_cast<double>(roster.figures()) / roster.fullFigures, colour, theme.spent);
}

/// Its counters, states and markers come first, then its note, and what is always true of it takes any room that is
/// left.
void paintRemarks(const Language& language, QPainter& painter, const UnitView& unit, QRectF line, const QFont& font,
                  const Theme& theme, bool withCounters)
{
    const qreal gap = em(font) * 0.5;
    const QFont bold = scaled(font, 1, true);
    if (withCounters && !unit.counters.empty())
        takeLeft(painter, line, counterWords(language, unit.counters).join(" · "), bold, theme.ink, gap);
    QStringList words = conditionWords(language, unit);
    // Cut short alike, so that none drops out of sight.
    const qreal room = line.width() * (unit.note.empty() ? 1 : 0.75);
    for (int letters = 12; letters >= 3 && widthOf(words.join(" · "), bold) > room; --letters) {
        for (QString& word : words)
            word = word.size() > letters + 1 ? word.left(letters) + u'.' : word;
    }
    takeLeft(painter, line, words.join(" · "), bold, theme.warning, gap);
    takeLeft(painter, line, noteText(unit), font, theme.ink, gap);
    if (line.width() > em(font) * 4 && !unit.isDestroyed())
        drawLine(painter, line, profileWords(language, unit).join(" · "), font, theme.muted);
}

/// Where a unit has no boxes and no figures, its counters are the card.
void paintCounters(const Language& language, QPainter& painter, const UnitView& unit, QRectF area, const QFont& font,
                   const Theme& theme)
{
    const QFont large = scaled(font, std::clamp(area.height() / em(font) / 1.3, 0.9, 1.7), true);
    for (const CounterRecord& counter : unit.counters) {
        takeLeft(painter, area, language.shippedName(counter.name), scaled(font, 0.85), theme.muted, em(font) * 0.4);
        takeLeft(painter, area, language.display(counter.value), large, unit.isDestroyed() ? theme.muted : theme.ink,
                 em(font) * 0.8);
    }
}

/// In ems, at the least.
constexpr qreal trackLineHeight = 0.9;
constexpr qreal trackNameWidth = 3.9;
constexpr qreal remarksHeight = 1.0;

int sheetLines(const CardShape& shape)
{
    return std::max(1, dividedRoundingUp(shape.sets * shape.rows, 26));
}

/// The height of the pyramids, or of the roster that stands for them, in their smallest boxes.
qreal sheetHeight(const CardShape& shape)
{
    if (shape.showsCounters)
        return 2;
    return shape.sets > 0 || shape.showsRoster ? std::max(3.0, sheetLines(shape) * (shape.rows + 0.3) - 0.3) : 0;
}

} // namespace

CardShape CardShape::of(const Battle& battle)
{
    constexpr int longestLine = 16;
    const RuleSet& rules = battle.rules();
    const bool hasCounters = std::ranges::count(rules.counters, CounterBearer::Unit, &Counter::on) > 0;
    CardShape shape{.showsRoster = lossUnitOf(rules) == LossUnit::Figures,
                    .namesTracks = rules.tracks.size() > 1,
                    .hasRemarks = hasFeature(rules, Feature::Tracks) || hasFeature(rules, Feature::Markers) ||
                                  hasCounters || lossUnitOf(rules) == LossUnit::Units};
    for (const UnitIndex unit : battle.units()) {
        const UnitState& state = battle.state(unit);
        shape.sets = std::max(shape.sets, state.sheet.sets());
        shape.rows = state.sheet.rows();
        int lines = 0;
        for (const TrackMarks track : state.tracks) {
            lines += dividedRoundingUp(track.boxes, longestLine);
            shape.boxesALine = std::max(shape.boxesALine, std::min<int>(track.boxes, longestLine));
        }
        shape.trackLines = std::max(shape.trackLines, lines);
    }
    shape.showsCounters = hasCounters && shape.sets == 0 && !shape.showsRoster && shape.trackLines == 0;
    return shape;
}

CardLayout CardLayout::of(const CardShape& shape, const UnitView& view, const QRectF& rect, const QFont& font)
{
    const qreal unit = em(font);
    const bool tight = rect.height() < std::max(unit * 4, shape.hasRemarks ? smallest(shape, font).height() + unit : 0);
    const qreal margin = std::round(unit * 0.45);
    const qreal foot = tight ? 3 : margin;
    const QRectF inner = rect.adjusted(margin, tight ? 1 : 2, -margin, -foot);

    CardLayout layout;
    layout.title = {inner.topLeft(), QSizeF(inner.width(), std::round(unit * (tight ? 1.15 : 1.4)))};
    layout.body = inner.adjusted(0, layout.title.height(), 0, 0);
    if (shape.hasRemarks) {
        const qreal height = std::round(unit * remarksHeight * (tight ? 1 : 1.2));
        layout.remarks = layout.body.adjusted(0, layout.body.height() - height, 0, 0);
        layout.body.setBottom(layout.remarks.top() - 1);
    }
    if (shape.trackLines > 0) {
        const qreal wanted = shape.trackLines * trackLineHeight;
        const qreal height = std::floor(layout.body.height() * wanted / (wanted + sheetHeight(shape) * 0.6));
        const QRectF area = layout.body.adjusted(0, layout.body.height() - height, 0, 0);
        const qreal names = shape.namesTracks ? std::round(unit * trackNameWidth) : 0;
        const qreal box =
            std::min({unit * 2, (area.width() - names) / shape.boxesALine, (height + 1) / shape.trackLines - 1});
        layout.tracks = TrackLayout::fit(view.tracks, {area, box, names});
        layout.body.setBottom(area.top() - 2);
    }
    if (!view.sheet)
        return layout;

    layout.figures = layout.body.adjusted(layout.body.width() - std::round(unit * 2.8), 0, 0, 0);
    const QRectF room(layout.body.topLeft(), layout.figures.bottomLeft());
    layout.sheet = SheetLayout::fit(view.sheet->sheet, {.area = room, .largestBox = unit * 2.4, .widest = 1.3});
    layout.sheet.origin.ry() += std::floor(room.height() - layout.sheet.bounds().height());
    return layout;
}

QSize CardLayout::smallest(const CardShape& shape, const QFont& font)
{
    const qreal unit = em(font);
    const qreal box = std::round(unit * 0.6);
    const qreal pyramids = dividedRoundingUp(shape.sets, sheetLines(shape)) * (shape.rows + 0.3);
    const qreal sheetWidth = (shape.showsRoster ? 16.5 : pyramids) * box + unit * 3.7;
    const qreal tracksWidth =
        (shape.boxesALine * trackLineHeight + (shape.namesTracks ? trackNameWidth : 0) + 1) * unit;
    const qreal records = (shape.trackLines * trackLineHeight + (shape.hasRemarks ? remarksHeight : 0)) * unit;
    return {qRound(std::max({unit * 11, sheetWidth, tracksWidth})),
            qRound(sheetHeight(shape) * box + records + unit * 1.15 + 4)};
}

void paintBlankCard(QPainter& painter, const CardShape& shape, const UnitView& unit, const QRectF& rect,
                    const QFont& font, const Theme& theme)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.faint);
    painter.setBrush(unit.isDestroyed() ? theme.spent : theme.card);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (unit.status == Status::FallingBack) {
        painter.setPen(QPen(theme.warning, 1.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 4, 4);
    }
    if (unit.sheet) {
        const Sheet blank({unit.sheet->sheet.sets(), std::vector<int>(shape.rows)});
        paintSheet(painter, blank, CardLayout::of(shape, unit, rect, font).sheet, theme);
    }
}

void paintCard(const Language& language, QPainter& painter, const CardShape& shape, const UnitView& unit,
               const QColor& colour, const QRectF& rect, const QFont& font, const Theme& theme, const CardMarks& marks)
{
    const CardLayout layout = CardLayout::of(shape, unit, rect, font);
    const bool fallsBack = unit.status == Status::FallingBack;
    painter.setRenderHint(QPainter::Antialiasing);

    const qreal gap = em(font) * 0.45;
    QRectF title = layout.title;
    takeLeft(painter, title, display(unit.id), scaled(font, 1, true), theme.legible(colour), gap);
    if (!marks.fights.isEmpty())
        title.setRight(paintFightNumbers(painter, marks.fights, title, scaled(font, 0.9, true), theme).left() -
                       gap / 2);
    // The name comes first. Where the words for its state would cut it short, a sign stands for them.
    const QFont stateFont = unit.status == Status::Steady ? scaled(font, 0.88) : scaled(font, 0.8, true);
    const QString words = unit.dueIn ? QString() : stateWords(language, unit).join(", ");
    const bool fits = widthOf(display(unit.name), font) + widthOf(words, stateFont) + gap < title.width();
    takeRight(painter, title, fits ? words : stateSign(unit), fits ? stateFont : font,
              fallsBack ? theme.warning : theme.muted, gap / 2);
    if (!shape.hasRemarks && !unit.note.empty()) {
        // With no line of its own, the note shares the title with the name.
        const qreal name = std::min(widthOf(display(unit.name), font) + gap, title.width() / 2);
        drawLine(painter, title.adjusted(name, 0, 0, 0), noteText(unit), scaled(font, 0.85), theme.ink, Qt::AlignRight);
        title.setWidth(name);
    }
    drawLine(painter, title, display(unit.name), font, unit.isDestroyed() ? theme.muted : theme.ink);
    if (shape.hasRemarks) {
        paintTracks(language, painter, unit.tracks, layout.tracks, scaled(font, 0.8), theme, marks.pointed);
        paintRemarks(language, painter, unit, layout.remarks, scaled(font, 0.82), theme, !shape.showsCounters);
    }
    if (shape.showsCounters)
        paintCounters(language, painter, unit, layout.body, font, theme);
    if (!unit.sheet) {
        if (shape.showsRoster && unit.roster)
            paintStrength(language, painter, unit, theme.legible(colour), layout.body, font, theme);
        return;
    }
    paintDamage(painter, unit.sheet->sheet, layout.sheet, theme, marks.sheet);
    if (unit.isDestroyed())
        return;
    paintFigures(language, painter, unit, layout.figures, scaled(font, 0.88), theme);
    const QPointF corner = unit.morale || unit.roster.value_or(Roster()).fullFigures > 1 ? layout.figures.bottomLeft()
                                                                                         : layout.figures.bottomRight();
    paintFacts(language, painter, unit,
               {QPointF(layout.sheet.bounds().right() + 2 * gap, layout.body.top() + gap), corner}, scaled(font, 0.88),
               theme);
}

void paintWaiting(const Language& language, QPainter& painter, const UnitView& unit, const QRectF& rect,
                  const QFont& font, const Theme& theme)
{
    if (!unit.dueIn)
        return;
    QColor veil = theme.page;
    veil.setAlphaF(0.88F);
    const QRectF body = rect.adjusted(2, em(font) * 1.3, -2, -2);
    painter.fillRect(body, veil);
    painter.setPen(QPen(theme.muted, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    drawLine(painter, body, dueText(language, *unit.dueIn), font, theme.ink, Qt::AlignHCenter);
}

void paintGauge(QPainter& painter, const QRectF& rect, double fraction, const QColor& filled, const QColor& empty)
{
    const qreal radius = rect.height() / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(empty);
    painter.drawRoundedRect(rect, radius, radius);
    if (fraction <= 0)
        return;
    painter.setBrush(filled);
    painter.drawRoundedRect(
        QRectF(rect.topLeft(), QSizeF(std::max(rect.height(), rect.width() * fraction), rect.height())), radius,
        radius);
}

} // namespace battlesheet
