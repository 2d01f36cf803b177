#include "render/CardPainter.h"

#include "render/OwnLanguage.h"
#include "render/RosterPainter.h"
#include "render/Text.h"
#include "text/Names.h"
#include "text/Tr.h"

#include <QPainter>

#include <cmath>

namespace battlesheet {
namespace {

constexpr int mostTokens = 4;
constexpr qreal tokenPitch = 0.62;

/// Every measure of a card follows its font, and so the zoom.
qreal em(const QFont& font)
{
    return QFontInfo(font).pixelSize();
}

QString stateOf(const Battle& battle, UnitIndex unit)
{
    const UnitState& state = battle.state(unit);
    if (battle.status(unit) != Status::Steady)
        return statusName(ownLanguage(), battle.status(unit));
    if (state.fought)
        return state.fired ? Tr::tr("fired") + ", " + Tr::tr("fought") : Tr::tr("fought");
    return state.fired ? Tr::tr("fired") : QString();
}

QString standsText(const Roster& roster)
{
    //: Short for "3 stands", on a small card
    return fill(Tr::tr("%1 st"), roster.stands());
}

void paintFigures(QPainter& painter, const Battle& battle, UnitIndex unit, const QRectF& area, const QFont& font,
                  const Theme& theme)
{
    const Roster& roster = battle.state(unit).roster;
    const QRectF half(area.topLeft(), QSizeF(area.width(), std::min(area.height() / 2, em(font) * 1.3)));
    const QRectF lower = half.translated(0, area.height() - half.height());
    if (roster.fullFigures > 1) {
        drawLine(painter, lower.translated(0, -half.height()), standsText(roster), font,
                 roster.lost > 0 ? theme.warning : theme.muted, Qt::AlignRight);
    }
    if (battle.rules().plays.morale)
        drawLine(painter, lower, percentText(ownLanguage(), battle.morale(unit)), font, theme.muted, Qt::AlignRight);
}

/// Where there are no pyramids, the card is the roster.
void paintStrength(QPainter& painter, const Battle& battle, UnitIndex unit, const QRectF& area, const QFont& font,
                   const Theme& theme)
{
    const Roster& roster = battle.state(unit).roster;
    const bool showsStands = area.height() > em(font) * 3.6 && roster.fullFigures <= 200;
    const qreal barHeight =
        std::round(showsStands ? area.height() - em(font) * 1.6 : std::min(area.height() * 0.25, em(font) * 0.7));
    QRectF line = area.adjusted(0, 0, 0, -barHeight - 1);
    takeLeft(painter, line, display(roster.figures()), scaled(font, 1.3, true), theme.ink, em(font) * 0.2);
    takeLeft(painter, line, "/ " + display(roster.fullFigures), scaled(font, 0.9), theme.muted, em(font) * 0.4);
    QStringList parts{standsText(roster)};
    if (roster.malus() > 0)
        parts << fill(Tr::tr("malus %1"), roster.malus());
    if (battle.rules().plays.morale)
        parts << percentText(ownLanguage(), battle.morale(unit));
    takeRight(painter, line, parts.join(" · "), scaled(font, 0.9), theme.muted, 0);
    const QRectF beneath = area.adjusted(0, area.height() - barHeight, 0, 0);
    if (showsStands) {
        Theme inColour = theme;
        inColour.ink = theme.legible(sideColour(battle, battle.sideOf(unit)));
        paintRoster(painter, RosterLayout::fit(roster, beneath, em(font) * 1.2), inColour);
        return;
    }
    paintGauge(painter, beneath, static_cast<double>(roster.figures()) / roster.fullFigures,
               theme.legible(sideColour(battle, battle.sideOf(unit))), theme.spent);
}

QString controlText(const Battle& battle, TroopIndex troop)
{
    const auto moved = battle.state(troop).moved;
    return (moved ? QString(*moved ? "✓" : "✗") : QString()) + percentText(ownLanguage(), battle.control(troop));
}

} // namespace

CardLayout CardLayout::of(const Sheet& sheet, const QRectF& rect, const QFont& font)
{
    const qreal unit = em(font);
    const bool tight = rect.height() < unit * 4;
    const qreal margin = std::round(unit * 0.45);
    const qreal foot = tight ? 3 : margin;
    const QRectF inner = rect.adjusted(margin, tight ? 1 : 2, -margin, -foot);

    CardLayout layout;
    layout.title = {inner.topLeft(), QSizeF(inner.width(), std::round(unit * (tight ? 1.15 : 1.4)))};
    layout.body = inner.adjusted(0, layout.title.height(), 0, 0);
    layout.figures = layout.body.adjusted(layout.body.width() - std::round(unit * 2.8), 0, 0, 0);
    const QRectF room(layout.body.topLeft(), layout.figures.bottomLeft());
    layout.sheet = SheetLayout::fit(sheet, {.area = room, .largestBox = unit * 1.7, .widest = 1.3});
    layout.sheet.origin.ry() += std::floor(room.height() - layout.sheet.bounds().height());
    return layout;
}

QSize CardLayout::smallest(const RuleSet& rules, const QFont& font)
{
    const qreal unit = em(font);
    const qreal box = std::round(unit * 0.6);
    const int rows = rules.plays.sheet ? rules.sheet.rows() : 3;
    const int lines = rules.plays.sheet ? dividedRoundingUp(rules.sheet.sets * rows, 26) : 1;
    const int across = rules.plays.sheet ? dividedRoundingUp(rules.sheet.sets, lines) : 5;
    return {qRound(std::max(unit * 11, across * (rows + 0.3) * box + unit * 3.7)),
            qRound(std::max(3.0, lines * (rows + 0.3) - 0.3) * box + unit * 1.15 + 4)};
}

void paintBlankCard(QPainter& painter, const RuleSet& rules, bool destroyed, const QRectF& rect, const QFont& font,
                    const Theme& theme)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.faint);
    painter.setBrush(destroyed ? theme.spent : theme.card);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (rules.plays.sheet) {
        const Sheet sheet(rules.sheet);
        paintSheet(painter, sheet, CardLayout::of(sheet, rect, font).sheet, theme);
    }
}

void paintCard(QPainter& painter, const Battle& battle, UnitIndex unit, const QRectF& rect, const QFont& font,
               const Theme& theme, const SheetMarks& marks)
{
    const Sheet& sheet = battle.state(unit).sheet;
    const CardLayout layout = CardLayout::of(sheet, rect, font);
    const Status status = battle.status(unit);
    const bool destroyed = status == Status::Destroyed;
    painter.setRenderHint(QPainter::Antialiasing);

    const qreal gap = em(font) * 0.45;
    QRectF title = layout.title;
    takeLeft(painter, title, display(battle.unit(unit).id), scaled(font, 1, true),
             theme.legible(sideColour(battle, battle.sideOf(unit))), gap);
    takeRight(painter, title, stateOf(battle, unit), scaled(font, 0.8, status != Status::Steady),
              status == Status::FallingBack ? theme.warning : theme.muted, gap / 2);
    drawLine(painter, title, display(battle.unit(unit).name), font, destroyed ? theme.muted : theme.ink);

    if (sheet.sets() == 0) {
        paintStrength(painter, battle, unit, layout.body, font, theme);
        return;
    }
    paintDamage(painter, sheet, layout.sheet, theme, marks);
    if (!destroyed)
        paintFigures(painter, battle, unit, layout.figures, scaled(font, 0.88), theme);
}

QRectF tokensRect(const QRectF& area, int officers)
{
    const qreal width = area.height() * tokenPitch * (officers > mostTokens ? mostTokens - 1 : std::max(1, officers));
    return area.adjusted(area.width() - width, 0, 0, 0);
}

void paintTokens(QPainter& painter, const QRectF& rect, int officers, const QFont& font, const QColor& colour)
{
    const qreal pitch = rect.height() * tokenPitch;
    const qreal radius = pitch * 0.42;
    painter.setRenderHint(QPainter::Antialiasing);
    // An empty ring marks where a token can be dropped.
    painter.setPen(officers == 0 ? QPen(colour, 1, Qt::DotLine) : QPen(Qt::NoPen));
    painter.setBrush(officers == 0 ? QBrush() : QBrush(colour));
    for (int token = 0; token < (officers > mostTokens ? 1 : std::max(1, officers)); ++token)
        painter.drawEllipse(QPointF(rect.left() + (token + 0.5) * pitch, rect.center().y()), radius, radius);
    if (officers > mostTokens)
        drawLine(painter, rect.adjusted(pitch, 0, pitch, 0), u'×' + display(officers), scaled(font, 0.9, true), colour);
}

QRectF troopTokensRect(const Battle& battle, TroopIndex troop, const QRectF& rect, const QFont& font)
{
    if (!battle.rules().plays.officers)
        return {rect.topRight(), QSizeF()};
    const QFontMetricsF metrics(font);
    const qreal control =
        std::max(metrics.horizontalAdvance(controlText(battle, troop)), em(font) * 2.3) + em(font) * 0.5;
    return tokensRect(rect.adjusted(0, 0, -control, 0), battle.state(troop).officers);
}

void paintTroopHeading(QPainter& painter, const Battle& battle, TroopIndex troop, const QRectF& rect, const QFont& font,
                       const Theme& theme)
{
    const QRectF tokens = troopTokensRect(battle, troop, rect, font);
    drawLine(painter, QRectF(rect.topLeft() + QPointF(2, 0), QPointF(tokens.left() - 2, rect.bottom())),
             display(battle.troop(troop).name), scaled(font, 1, true), theme.ink);
    if (!battle.rules().plays.officers)
        return;
    paintTokens(painter, tokens, battle.state(troop).officers, font,
                theme.legible(sideColour(battle, battle.troop(troop).side)));
    drawLine(painter, rect.adjusted(0, 0, -2, 0), controlText(battle, troop), font,
             battle.state(troop).moved == false ? theme.warning : theme.muted, Qt::AlignRight);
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
