#include "widgets/battle/CardGrid.h"

#include "render/CardPainter.h"
#include "render/TroopPainter.h"
#include "text/Language.h"
#include "widgets/common/SlimScrollBar.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace battlesheet {

CardGrid::CardGrid(BattleModel& model, SideIndex side, QWidget* parent)
    : QAbstractItemView(parent),
      m_model(model),
      m_side(side),
      m_cards(new CardDelegate(model, [this](UnitIndex unit) { return lookOf(unit); }, this))
{
    setObjectName("army" + QString::number(side.value));
    setAccessibleName(display(model.battle().side(side).name));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBar(new SlimScrollBar(QPalette::Window));
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setItemDelegate(m_cards);
    QAbstractItemView::setModel(&model);
    connect(&model, &BattleModel::battleChanged, this, &CardGrid::refold);
}

void CardGrid::reset()
{
    QAbstractItemView::reset();
    m_cards->forget();
    updateGeometries();
}

void CardGrid::setZoom(double zoom)
{
    m_zoom = zoom;
    updateGeometries();
    scrollTo(currentIndex());
}

QFont CardGrid::cardFont() const
{
    return scaled(font(), m_zoom * m_roominess * 0.92);
}

std::vector<ArmyLayout::Troop> CardGrid::troopsShown() const
{
    const Battle& battle = m_model.battle();
    const auto selected = m_model.unitAt(currentIndex());
    std::vector<ArmyLayout::Troop> troops;
    for (const TroopIndex troop : battle.side(m_side).troops) {
        const bool isToCome = battle.isWaiting(troop);
        troops.push_back({static_cast<int>(battle.troop(troop).units.size()), isToCome,
                          isToCome && !(selected && battle.unit(*selected).troop == troop)});
    }
    return troops;
}

void CardGrid::refold()
{
    if (troopsShown() == m_troops)
        return;
    updateGeometries();
    emit heightNeededChanged();
}

ArmyLayout CardGrid::layoutFor(QSize room) const
{
    const QFont least = scaled(font(), m_zoom * 0.92);
    const Battle& battle = m_model.battle();
    const QSize smallest = CardLayout::smallest(m_cards->shape(), least);
    const int line = QFontMetrics(least).height();
    const auto isInChain = [&](TroopIndex troop) {
        return !battle.troop(troop).in.empty() || !battle.troop(troop).commander.empty();
    };
    const double headingLines = std::ranges::any_of(battle.side(m_side).troops, isInChain) ? 2.15 : 1.5;
    // A line of stats has a use for more width than boxes have.
    const QSize largest(qRound(smallest.width() * (m_cards->shape().hasRemarks ? 3.8 : 2.7)),
                        qRound(smallest.height() * 2.7));
    return {troopsShown(),
            room,
            {smallest, largest, qRound(line * headingLines * m_roominess), line / 2, qRound(line * 1.3 * m_roominess)}};
}

int CardGrid::heightNeeded() const
{
    return layoutFor({width(), 0}).height();
}

void CardGrid::updateGeometries()
{
    // Where the cards are far larger than they need be, their type grows with them.
    m_roominess = 1;
    const QSizeF card = layoutFor(viewport()->size()).cardSize();
    const QSizeF smallest = CardLayout::smallest(m_cards->shape(), cardFont());
    m_roominess =
        std::clamp(std::min(card.width() / smallest.width(), card.height() / smallest.height()) / 1.4, 1.0, 1.4);
    m_layout = layoutFor(viewport()->size());
    m_troops = troopsShown();
    verticalScrollBar()->setRange(0, std::max(0, m_layout.height() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_layout.cardSize().height() / 2);
    viewport()->update();
    QAbstractItemView::updateGeometries();
}

int CardGrid::verticalOffset() const
{
    return verticalScrollBar()->value();
}

QModelIndex CardGrid::indexOf(ArmyLayout::Spot spot) const
{
    const QModelIndex troop = m_model.index(spot.troop, 0, m_model.indexOf(m_side));
    return spot.unit ? m_model.index(*spot.unit, 0, troop) : troop;
}

QRect CardGrid::visualRect(const QModelIndex& index) const
{
    const bool isUnit = m_model.unitAt(index).has_value();
    const QModelIndex troop = isUnit ? index.parent() : index;
    if (troop.parent() != m_model.indexOf(m_side))
        return {};
    return m_layout.rectOf({troop.row(), isUnit ? std::optional(index.row()) : std::nullopt})
        .translated(0, -verticalOffset());
}

QModelIndex CardGrid::indexAt(const QPoint& point) const
{
    const auto spots = m_layout.spotsIn({point + QPoint(0, verticalOffset()), QSize(1, 1)});
    return spots.empty() ? QModelIndex() : indexOf(spots.front());
}

void CardGrid::scrollTo(const QModelIndex& index, ScrollHint /*hint*/)
{
    QRect wanted = visualRect(index);
    if (wanted.isEmpty())
        return;
    if (index.row() == 0)
        wanted |= visualRect(index.parent());
    if (wanted.top() < 0)
        verticalScrollBar()->setValue(verticalOffset() + wanted.top());
    else if (wanted.bottom() >= viewport()->height())
        verticalScrollBar()->setValue(verticalOffset() + wanted.bottom() + 1 - viewport()->height());
}

CardLayout CardGrid::layoutOf(UnitIndex unit) const
{
    return CardLayout::of(m_cards->shape(), viewOf(m_model.battle(), unit), visualRect(m_model.indexOf(unit)),
                          cardFont());
}

QRect CardGrid::boxRect(UnitIndex unit, Box box) const
{
    return layoutOf(unit).sheet.boxRect(box).toRect();
}

QRect CardGrid::trackRect(UnitIndex unit, TrackSpot spot) const
{
    return layoutOf(unit).tracks.boxRect(spot).toRect();
}

QRect CardGrid::tokensRect(TroopIndex troop) const
{
    return troopTokensRect(local, viewOf(m_model.battle(), troop), visualRect(m_model.indexOf(troop)), cardFont())
        .toRect();
}

std::optional<TroopIndex> CardGrid::troopAt(QPoint point) const
{
    const std::vector<TroopIndex>& troops = m_model.battle().side(m_side).troops;
    for (int row = 0; row < std::ssize(troops) && viewport()->rect().contains(point); ++row) {
        if (m_layout.troopRect(row).contains(point + QPoint(0, verticalOffset())))
            return troops[row];
    }
    return std::nullopt;
}

void CardGrid::updateUnit(std::optional<UnitIndex> unit)
{
    if (unit && unit->value < m_model.battle().unitCount())
        update(m_model.indexOf(*unit));
}

void CardGrid::setDropTarget(std::optional<TroopIndex> troop)
{
    if (std::exchange(m_dropTarget, troop) != troop)
        viewport()->update();
}

void CardGrid::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    QStyleOptionViewItem option;
    option.initFrom(this);
    option.font = cardFont();
    const QStyle::State focus = hasFocus() ? QStyle::State_HasFocus : QStyle::State_None;
    const std::vector<ArmyLayout::Spot> spots = m_layout.spotsIn(event->rect().translated(0, verticalOffset()));

    // Cards cover most of the view, so only the gaps between them are filled.
    QRegion gaps = event->region();
    for (const ArmyLayout::Spot spot : spots) {
        if (spot.unit)
            gaps -= m_layout.rectOf(spot).translated(0, -verticalOffset()).adjusted(0, 0, -1, -1);
    }
    for (const QRect& gap : gaps)
        painter.fillRect(gap, palette().color(QPalette::Active, QPalette::Window));

    for (const ArmyLayout::Spot spot : spots) {
        option.rect = m_layout.rectOf(spot).translated(0, -verticalOffset());
        if (!event->region().intersects(option.rect))
            continue;
        const QModelIndex index = indexOf(spot);
        option.state = index == currentIndex() ? QStyle::State_Selected | focus : QStyle::State_None;
        if (m_troops.at(spot.troop).isFolded)
            paintTroopToCome(local, painter, viewOf(m_model.battle(), m_model.troopAt(index).value()),
                             m_troops[spot.troop].units, option.rect, option.font, Theme::of(palette()));
        else
            m_cards->paint(&painter, option, index);
    }
    if (m_dropTarget) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::of(palette()).accent, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        const QRect block = m_layout.troopRect(m_model.indexOf(*m_dropTarget).row());
        painter.drawRoundedRect(block.translated(0, -verticalOffset()).adjusted(1, 1, -1, -2), 5, 5);
    }
}

QModelIndex CardGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    std::vector<ArmyLayout::Spot> cards = m_layout.spotsIn({0, 0, viewport()->width(), m_layout.height()});
    std::erase_if(cards, [](ArmyLayout::Spot spot) { return !spot.unit; });
    const QRect from = visualRect(currentIndex()).translated(0, verticalOffset());
    if (cards.empty())
        return {};
    if (action == MoveEnd)
        return indexOf(cards.back());
    if (action == MoveHome || from.isEmpty())
        return indexOf(cards.front());

    const int sign = action == MoveLeft || action == MoveUp || action == MovePageUp || action == MovePrevious ? -1 : 1;
    const bool sideways = action == MoveLeft || action == MoveRight;
    const int stride = action == MovePageUp || action == MovePageDown ? viewport()->height() : 0;
    QModelIndex nearest;
    int least = std::numeric_limits<int>::max();
    for (const ArmyLayout::Spot spot : cards) {
        QPoint offset = m_layout.rectOf(spot).center() - from.center();
        offset = sideways ? offset.transposed() : offset;
        const int distance = std::abs(offset.y() * sign - stride) + 4 * std::abs(offset.x());
        if (offset.y() * sign > 0 && distance < least) {
            least = distance;
            nearest = indexOf(spot);
        }
    }
    return nearest;
}

void CardGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    refold();
    QAbstractItemView::currentChanged(current, previous);
    const auto unit = m_model.unitAt(current);
    if (unit && QAccessible::isActive()) {
        const std::vector<UnitIndex> units = m_model.battle().unitsOf(m_side);
        announce(this, m_model.rowCount(m_model.indexOf(m_side)) +
                           static_cast<int>(std::ranges::find(units, *unit) - units.begin()));
    }
}

int CardGrid::partCount() const
{
    return m_model.rowCount(m_model.indexOf(m_side)) + static_cast<int>(m_model.battle().unitsOf(m_side).size());
}

AccessibleParts::Part CardGrid::part(int index) const
{
    const int troops = m_model.rowCount(m_model.indexOf(m_side));
    const QModelIndex item =
        index < troops ? indexOf({index}) : m_model.indexOf(m_model.battle().unitsOf(m_side).at(index - troops));
    return {item.data(Qt::AccessibleTextRole).toString(), visualRect(item),
            index < troops ? QAccessible::ColumnHeader : QAccessible::ListItem, false, item == currentIndex()};
}

} // namespace battlesheet
