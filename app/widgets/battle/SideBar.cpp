#include "widgets/battle/SideBar.h"

#include "battle/Conditions.h"
#include "render/CardPainter.h"
#include "render/Text.h"
#include "render/TroopPainter.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace battlesheet {
namespace {

constexpr int margin = 12;

} // namespace

SideBar::SideBar(const BattleModel& model, SideIndex side, QWidget* parent)
    : QWidget(parent), m_model(model), m_side(side), m_buttons(new QHBoxLayout(this))
{
    setObjectName("side" + QString::number(side.value));
    setAccessibleName(display(model.battle().side(side).name));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setMinimumHeight(fontMetrics().height() + 12);
    m_buttons->setContentsMargins(0, 0, 3, 0);
    m_buttons->addStretch();
    connect(&model, &BattleModel::battleChanged, this, &SideBar::refresh);
    refresh();
}

void SideBar::addButton(QWidget* button)
{
    QPalette colours;
    colours.setColor(QPalette::ButtonText, textOn(sideColour(m_model.battle(), m_side)));
    button->setPalette(colours);
    m_buttons->addWidget(button);
}

void SideBar::setDropTarget(bool target)
{
    if (std::exchange(m_dropTarget, target) != target)
        update();
}

void SideBar::refresh()
{
    const Battle& battle = m_model.battle();
    const Tally tally = battle.tally(m_side);
    const QString broken = isBroken(battle, m_side) ? " · " + local.tr("broken") : QString();
    const QString points = pointsHeldText(local, battle, m_side);
    const Shown now{sideStrengthText(local, battle, m_side, tally) + broken,
                    (points.isEmpty() ? points : points + " · ") + tallyText(local, battle.rules(), tally),
                    tallyFraction(battle.rules(), tally), battle.officersAt({m_side}),
                    !battle.actsTogether() && battle.activeSide() == m_side};
    if (std::exchange(m_shown, now) != now)
        update();
}

QSize SideBar::sizeHint() const
{
    return {600, minimumHeight()};
}

QRectF SideBar::nameRect() const
{
    const qreal wanted = widthOf("▶ " + accessibleName(), scaled(font(), 1.12, true)) + 2 * margin;
    return {margin, 0, std::clamp(wanted, 120.0, std::max(120.0, width() / 4.0)), static_cast<qreal>(height())};
}

QRect SideBar::tokensRect() const
{
    const qreal left = nameRect().right() + fontMetrics().horizontalAdvance(m_shown.strength) + margin / 2.0;
    QRectF tokens = battlesheet::tokensRect(QRectF(rect()).adjusted(0, 3, 0, -3), m_shown.reserve);
    // In a narrow window the words give way, since the tokens must be there to be dragged.
    tokens.moveLeft(std::min(left, m_buttons->itemAt(0)->geometry().right() - margin / 2.0 - tokens.width()));
    return hasFeature(m_model.battle().rules(), Feature::Officers) ? tokens.toRect() : QRect(qRound(left), 0, 0, 0);
}

AccessibleParts::Part SideBar::part(int index) const
{
    return {index == 0 ? m_shown.strength : m_shown.tally, rect(), QAccessible::StaticText};
}

bool SideBar::event(QEvent* event)
{
    // The gauge ends where the buttons begin.
    if (event->type() == QEvent::LayoutRequest)
        update();
    return QWidget::event(event);
}

void SideBar::paintEvent(QPaintEvent* /*event*/)
{
    const QColor colour = sideColour(m_model.battle(), m_side);
    const QColor ink = textOn(colour);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect(), 5, 5);
    if (m_dropTarget) {
        painter.setPen(QPen(ink, 2, Qt::DashLine));
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 4, 4);
    }

    drawLine(painter, nameRect().adjusted(0, 0, -margin, 0), (m_shown.active ? "▶ " : "") + accessibleName(),
             scaled(font(), 1.12, true), ink);
    QRectF rest(nameRect().topRight(), QPointF(m_buttons->itemAt(0)->geometry().right() - margin, height()));
    QRectF words = rest;
    if (!tokensRect().isEmpty())
        words.setRight(tokensRect().left());
    takeLeft(painter, words, m_shown.strength, font(), ink, 0);
    if (!tokensRect().isEmpty())
        paintTokens(local, painter, tokensRect(), m_shown.reserve, font(), ink);

    rest.setLeft(tokensRect().right() + margin);
    const QFont bold = scaled(font(), 1, true);
    const qreal gauge = std::clamp(rest.width() - widthOf(m_shown.tally, bold) - margin - 1, 0.0, 240.0);
    if (gauge > 20)
        paintGauge(painter, {rest.right() - gauge, height() / 2.0 - 5, gauge, 10}, m_shown.fraction, ink,
                   mixed(colour, ink, 0.3F));
    drawLine(painter, rest.adjusted(0, 0, gauge > 20 ? -gauge - margin : 0, 0), m_shown.tally, bold, ink,
             Qt::AlignRight);
}

void SideBar::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && tokensRect().contains(event->pos()))
        emit tokenPressed();
}

} // namespace battlesheet
