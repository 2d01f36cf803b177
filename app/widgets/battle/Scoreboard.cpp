#include "widgets/battle/Scoreboard.h"

#include "battle/Phase.h"
#include "render/CardPainter.h"
#include "render/Text.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ResultView.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"
#include "widgets/battle/Board.h"
#include "widgets/battle/SideBar.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/SystemKeys.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace battlesheet {
namespace {

constexpr int resultsShown = 3;

/// The largest type, up to a size, in which a text fits a width.
QFont fitted(QFont font, qreal pixels, bool bold, const QString& text, qreal width)
{
    font.setBold(bold);
    font.setPixelSize(std::max(6, qRound(pixels)));
    const qreal shrink = std::clamp(width * 0.97 / std::max(1.0, widthOf(text, font)), 0.55, 1.0);
    font.setPixelSize(std::max(6, static_cast<int>(pixels * shrink)));
    return font;
}

/// Draws a line across the top of `area`, and takes it off.
void takeTop(QPainter& painter, QRectF& area, qreal height, const QString& text, bool bold, const QColor& colour)
{
    drawLine(painter, {area.topLeft(), QSizeF(area.width(), height)}, text,
             fitted(painter.font(), height * 0.7, bold, text, area.width()), colour, Qt::AlignHCenter);
    area.setTop(area.top() + height);
}

/// The same in bold, wrapped to two lines, or to more in smaller type.
void takeLines(QPainter& painter, QRectF& area, qreal height, const QString& text, const QColor& colour)
{
    constexpr int flags = int{Qt::AlignCenter} | int{Qt::TextWordWrap};
    const QRectF room(area.topLeft(), QSizeF(area.width(), height));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(6, qRound(height * 0.36)));
    while (font.pixelSize() > 6 && QFontMetricsF(font).boundingRect(room, flags, text).height() > height)
        font.setPixelSize(font.pixelSize() * 9 / 10);
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(room, flags, text);
    painter.restore();
    area.setTop(room.bottom());
}

} // namespace

Scoreboard::Scoreboard(const Session& session, BattleModel& model, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_session(session),
      m_board(new Board(model)),
      m_sheets(new FlatButton(local.tr("Every unit’s sheet (S)")))
{
    m_board->setMarks({.readOnly = true});
    m_board->hide();
    m_sheets->setObjectName("scoreboardSheets");
    m_sheets->setCheckable(true);
    m_sheets->setCompact(true);
    m_sheets->setFocusPolicy(Qt::NoFocus);
    connect(m_sheets, &FlatButton::toggled, this, &Scoreboard::showSheets);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_board, 1);
    column->addWidget(m_sheets, 0, Qt::AlignLeft | Qt::AlignBottom);

    setObjectName("scoreboard");
    setWindowTitle(local.tr("Scoreboard"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(960, 540);
    connect(&session, &Session::changed, this, &Scoreboard::refresh);
    refresh();
}

void Scoreboard::showSheets(bool shown)
{
    m_sheets->setChecked(shown);
    m_board->setVisible(shown);
    update();
    emit sheetsShown(shown);
}

QString Scoreboard::troubleLine(SideIndex side) const
{
    QStringList ids;
    for (const UnitIndex unit : unitsFallingBack(m_session.battle(), side))
        ids << display(m_session.battle().unit(unit).id);
    QStringList parts{pointsHeldText(local, m_session.battle(), side)};
    parts.removeAll(QString());
    for (const auto& [label, names] : {std::pair(local.tr("Broken"), brokenNames(m_session.battle(), side)),
                                       std::pair(local.tr("Falling back"), ids)}) {
        if (!names.isEmpty())
            parts << local.say("%1: %2", label, names.join(", "));
    }
    return parts.join(" · ");
}

void Scoreboard::resizeEvent(QResizeEvent* /*event*/)
{
    // Room for the turn above the sheets.
    layout()->setContentsMargins(10, height() / 10, 10, 4);
}

void Scoreboard::present()
{
    for (QScreen* other : QGuiApplication::screens()) {
        if (other != parentWidget()->screen()) {
            setScreen(other);
            setGeometry(other->geometry());
            // Play goes on at the laptop's keyboard.
            setAttribute(Qt::WA_ShowWithoutActivating);
        }
    }
    // Not showFullScreen(), which always takes the keyboard.
    setWindowState(Qt::WindowFullScreen);
    show();
}

QString Scoreboard::turnLine() const
{
    const Battle& battle = m_session.battle();
    return battle.result() ? resultText(local, battle, *battle.result())
                           : turnText(local, battle, battle.bound(), battle.activeSide());
}

QStringList Scoreboard::lastResults() const
{
    QStringList lines;
    for (const auto& entry : m_session.history().entries() | std::views::reverse | std::views::take(resultsShown))
        lines << logLineOf(local, m_session.battle(), *entry).title;
    return lines;
}

void Scoreboard::refresh()
{
    const Battle& battle = m_session.battle();
    QStringList spoken{turnLine()};
    for (const SideIndex side : bothSides)
        spoken << display(battle.side(side).name) << tallyText(local, battle.rules(), battle.tally(side))
               << sideStrengthText(local, battle, side, battle.tally(side)) << troubleLine(side);
    setAccessibleDescription((spoken + lastResults()).join(u'\n'));
    update();
}

void Scoreboard::paintSide(QPainter& painter, SideIndex side, const QRectF& area) const
{
    const Battle& battle = m_session.battle();
    const Tally tally = battle.tally(side);
    const QColor colour = sideColour(battle, side);
    const QColor ink = textOn(colour);
    const qreal unit = area.height() / 20;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, unit, unit);

    QRectF rest = area.adjusted(unit * 1.5, unit, -unit * 1.5, -unit);
    takeTop(painter, rest, unit * 4.4,
            (!battle.actsTogether() && battle.activeSide() == side ? "▶ " : "") + display(battle.side(side).name), true,
            ink);
    takeTop(painter, rest, unit * 5, tallyText(local, battle.rules(), tally), true, ink);
    paintGauge(painter, {rest.topLeft(), QSizeF(rest.width(), unit * 2)}, tallyFraction(battle.rules(), tally), ink,
               mixed(colour, ink, 0.3F));
    rest.setTop(rest.top() + unit * 2.6);
    takeTop(painter, rest, unit * 3, sideStrengthText(local, battle, side, tally), false, ink);
    takeTop(painter, rest, unit * 3, troubleLine(side), true, ink);
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    const qreal unit = height() / 40.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.card);

    QRectF rest = QRectF(rect()).adjusted(unit * 1.5, unit / 2, -unit * 1.5, 0);
    if (!m_board->isHidden()) {
        painter.fillRect(rect(), theme.page);
        takeTop(painter, rest, unit * 3.2, turnLine(), true, theme.ink);
        return;
    }
    takeTop(painter, rest, unit * 2.5, m_session.title(), false, theme.muted);
    takeTop(painter, rest, unit * 6, turnLine(), true, theme.ink);
    const QSizeF panel((rest.width() - unit * 1.5) / 2, unit * 17);
    for (const SideIndex side : bothSides)
        paintSide(painter, side, {rest.topLeft() + QPointF(side.value * (panel.width() + unit * 1.5), 0), panel});
    rest.setTop(rest.top() + panel.height() + unit);
    const QStringList results = lastResults();
    takeLines(painter, rest, unit * 6.2, results.value(0), theme.ink);
    for (const QString& line : results.mid(1))
        takeTop(painter, rest, unit * 2.5, line, false, theme.muted);
    drawLine(painter, {0, height() - unit * 1.2, width() - unit, unit},
             local.tr("Escape closes. A double click leaves full screen."), font(), theme.muted, Qt::AlignRight);
}

void Scoreboard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->keyCombination() == scoreboardKey)
        close();
    else if (event->key() == Qt::Key_S)
        m_sheets->toggle();
}

void Scoreboard::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace battlesheet
