#include "render/TroopPainter.h"

#include "render/Text.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

#include <QPainter>

#include <cmath>

namespace battlesheet {
namespace {

constexpr int mostTokens = 4;
constexpr qreal tokenPitch = 0.62;

/// A heading with room for two lines has the troop's name in the lower.
QRectF nameLineOf(const QRectF& heading, const QFont& font)
{
    const qreal line = QFontMetricsF(font).height();
    return heading.height() > line * 1.8 ? heading.adjusted(0, std::round(line * 0.9), 0, 0) : heading;
}

QString controlText(const Language& language, const TroopView& troop)
{
    return (troop.moved ? QString(*troop.moved ? "✓" : "✗") : QString()) +
           percentText(language, troop.command.value().control);
}

} // namespace

QRectF tokensRect(const QRectF& area, int officers)
{
    const qreal width = area.height() * tokenPitch * (officers > mostTokens ? mostTokens - 1 : std::max(1, officers));
    return area.adjusted(area.width() - width, 0, 0, 0);
}

void paintTokens(const Language& language, QPainter& painter, const QRectF& rect, int officers, const QFont& font,
                 const QColor& colour)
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
        drawLine(painter, rect.adjusted(pitch, 0, pitch, 0), u'×' + language.display(officers), scaled(font, 1, true),
                 colour);
}

QRectF troopTokensRect(const Language& language, const TroopView& troop, const QRectF& rect, const QFont& font)
{
    if (!troop.command)
        return {rect.topRight(), QSizeF()};
    const qreal control = std::max(widthOf(controlText(language, troop), font), em(font) * 2.3) + em(font) * 0.5;
    return tokensRect(nameLineOf(rect, font).adjusted(0, 0, -control, 0), troop.command->officers);
}

void paintTroopHeading(const Language& language, QPainter& painter, const TroopView& troop, const QColor& colour,
                       const QRectF& heading, const QFont& font, const Theme& theme)
{
    const QRectF rect = nameLineOf(heading, font);
    const QString chain = dotted(
        {display(troop.commander), troop.formations.empty() ? QString() : formationName(troop.formations.front())});
    if (rect != heading)
        drawLine(painter, {heading.topLeft() + QPointF(2, 2), rect.topRight() + QPointF(0, 2)}, chain,
                 scaled(font, 0.82), theme.muted);
    const QRectF tokens = troopTokensRect(language, troop, heading, font);
    QRectF line(rect.topLeft() + QPointF(2, 0), QPointF(tokens.left() - 2, rect.bottom()));
    if (const QString words = conditionWords(language, troop).join(" · "); !words.isEmpty() && !troop.dueIn) {
        const qreal width = drawLine(painter, line.adjusted(line.width() / 3, 0, 0, 0), words, scaled(font, 0.9, true),
                                     theme.warning, Qt::AlignRight);
        line.setRight(line.right() - width - 4);
    }
    if (!troop.counters.empty())
        takeRight(painter, line, counterWords(language, troop.counters).join(" · "), scaled(font, 0.9), theme.ink, 4);
    drawLine(painter, line, display(chain.isEmpty() ? troop.label : troop.name), scaled(font, 1, true),
             troop.dueIn ? theme.muted : theme.ink);
    if (!troop.command)
        return;
    paintTokens(language, painter, tokens, troop.command->officers, font, theme.legible(colour));
    drawLine(painter, rect.adjusted(0, 0, -2, 0), controlText(language, troop), font,
             troop.moved == false ? theme.warning : theme.muted, Qt::AlignRight);
}

void paintTroopToCome(const Language& language, QPainter& painter, const TroopView& troop, int units,
                      const QRectF& line, const QFont& font, const Theme& theme)
{
    const QRectF room = line.adjusted(2, 0, -6, 0);
    const QString due =
        dotted({language.tr("%n unit(s)", nullptr, units), language.say("bound %1", troop.dueIn.value_or(0))});
    const qreal width = drawLine(painter, room, due, scaled(font, 0.9), theme.muted, Qt::AlignRight);
    drawLine(painter, room.adjusted(0, 0, -width - 6, 0), "▸ " + display(troop.label), font, theme.muted);
}

} // namespace battlesheet
