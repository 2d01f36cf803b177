#include "widgets/battle/ArmyView.h"

#include "render/CardPainter.h"
#include "render/TroopPainter.h"
#include "text/Language.h"
#include "widgets/battle/SheetView.h"
#include "widgets/common/SlimScrollBar.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace battlesheet {

ArmyView::ArmyView(BattleModel& model, SideIndex side, QWidget* parent)
    : QAbstractItemView(parent),
      m_model(model),
      m_side(side),
      m_cards(new CardDelegate(model, [this](UnitIndex unit) { return lookOf(unit); }, this))
{
    setObjectName("army" + QString::number(side.value));
    setAccessibleName(display(model.battle().side(side).name));
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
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
    connect(&model, &BattleModel::battleChanged, this, &ArmyView::refold);
}

void ArmyView::reset()
{
    QAbstractItemView::reset();
    m_armed.reset();
    m_pointedBox.reset();
    m_pointedSpot.reset();
    if (std::exchange(m_pointedUnit, std::nullopt))
        emit unitPointed(std::nullopt);
    m_cards->forget();
    updateGeometries();
}

void ArmyView::setZoom(double zoom)
{
    m_zoom = zoom;
    updateGeometries();
    scrollTo(currentIndex());
}

QFont ArmyView::cardFont() const
{
    return scaled(font(), m_zoom * m_roominess * 0.92);
}

std::vector<ArmyLayout::Troop> ArmyView::troopsShown() const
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

void ArmyView::refold()
{
    if (troopsShown() == m_troops)
        return;
    updateGeometries();
    emit heightNeededChanged();
}

ArmyLayout ArmyView::layoutFor(QSize room) const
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

int ArmyView::heightNeeded() const
{
    return layoutFor({width(), 0}).height();
}

void ArmyView::updateGeometries()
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

int ArmyView::verticalOffset() const
{
    return verticalScrollBar()->value();
}

QModelIndex ArmyView::indexOf(ArmyLayout::Spot spot) const
{
    const QModelIndex troop = m_model.index(spot.troop, 0, m_model.indexOf(m_side));
    return spot.unit ? m_model.index(*spot.unit, 0, troop) : troop;
}

QRect ArmyView::visualRect(const QModelIndex& index) const
{
    const bool isUnit = m_model.unitAt(index).has_value();
    const QModelIndex troop = isUnit ? index.parent() : index;
    if (troop.parent() != m_model.indexOf(m_side))
        return {};
    return m_layout.rectOf({troop.row(), isUnit ? std::optional(index.row()) : std::nullopt})
        .translated(0, -verticalOffset());
}

QModelIndex ArmyView::indexAt(const QPoint& point) const
{
    const auto spots = m_layout.spotsIn({point + QPoint(0, verticalOffset()), QSize(1, 1)});
    return spots.empty() ? QModelIndex() : indexOf(spots.front());
}

void ArmyView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/)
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

CardLayout ArmyView::layoutOf(UnitIndex unit) const
{
    return CardLayout::of(m_cards->shape(), viewOf(m_model.battle(), unit), visualRect(m_model.indexOf(unit)),
                          cardFont());
}

QRect ArmyView::boxRect(UnitIndex unit, Box box) const
{
    return layoutOf(unit).sheet.boxRect(box).toRect();
}

QRect ArmyView::trackRect(UnitIndex unit, TrackSpot spot) const
{
    return layoutOf(unit).tracks.boxRect(spot).toRect();
}

bool ArmyView::takesMarks(UnitIndex unit, Qt::KeyboardModifiers keys) const
{
    return !m_marks.aiming && !m_marks.readOnly &&
           (m_marks.choosing == unit || m_armed == unit || keys.testFlag(Qt::ShiftModifier));
}

std::optional<Box> ArmyView::boxAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const
{
    return takesMarks(unit, keys) ? layoutOf(unit).sheet.boxAt(point) : std::nullopt;
}

std::optional<TrackSpot> ArmyView::spotAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const
{
    // A click that misses the boxes on offer must not mark a track.
    const bool isOpen = m_cards->shape().trackLines > 0 && takesMarks(unit, keys) && m_marks.choosing != unit;
    return isOpen ? layoutOf(unit).tracks.spotAt(point) : std::nullopt;
}

QRect ArmyView::tokensRect(TroopIndex troop) const
{
    return troopTokensRect(local, viewOf(m_model.battle(), troop), visualRect(m_model.indexOf(troop)), cardFont())
        .toRect();
}

std::optional<TroopIndex> ArmyView::troopAt(QPoint point) const
{
    const std::vector<TroopIndex>& troops = m_model.battle().side(m_side).troops;
    for (int row = 0; row < std::ssize(troops) && viewport()->rect().contains(point); ++row) {
        if (m_layout.troopRect(row).contains(point + QPoint(0, verticalOffset())))
            return troops[row];
    }
    return std::nullopt;
}

void ArmyView::updateUnit(std::optional<UnitIndex> unit)
{
    if (unit && unit->value < m_model.battle().unitCount())
        update(m_model.indexOf(*unit));
}

void ArmyView::setMarks(const BoardMarks& marks)
{
    if (marks == m_marks)
        return;
    if (marks.aiming || marks.choosing)
        m_armed.reset();
    for (const BoardMarks& each : {std::exchange(m_marks, marks), marks}) {
        for (const UnitIndex unit : each.involved)
            updateUnit(unit);
        updateUnit(each.choosing);
        for (const auto& [unit, numbers] : each.fights)
            updateUnit(unit);
    }
    updateUnit(m_pointedUnit);
    m_pointedBox.reset();
    m_pointedSpot.reset();
}

void ArmyView::setDropTarget(std::optional<TroopIndex> troop)
{
    if (std::exchange(m_dropTarget, troop) != troop)
        viewport()->update();
}

CardDelegate::Look ArmyView::lookOf(UnitIndex unit) const
{
    CardDelegate::Look look;
    if (m_marks.choosing == unit)
        look.marks.sheet.offered = m_marks.offered;
    if (m_pointedUnit == unit)
        look.marks.sheet.preview =
            previewOf(m_model.battle().state(unit).sheet, m_pointedBox, look.marks.sheet.offered);
    look.marks.pointed = m_pointedUnit == unit ? m_pointedSpot : std::nullopt;
    if (const auto found = m_marks.fights.find(unit); found != m_marks.fights.end())
        look.marks.fights = found->second.join(u' ');
    look.involved = std::ranges::count(m_marks.involved, unit) > 0 || (m_marks.aiming && m_pointedUnit == unit);
    return look;
}

void ArmyView::paintEvent(QPaintEvent* event)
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

void ArmyView::point(std::optional<UnitIndex> unit, std::optional<Box> box, std::optional<TrackSpot> spot)
{
    if (m_armed != unit)
        m_armed.reset();
    if (unit == m_pointedUnit && box == m_pointedBox && spot == m_pointedSpot)
        return;
    const std::optional<UnitIndex> before = std::exchange(m_pointedUnit, unit);
    m_pointedBox = box;
    m_pointedSpot = spot;
    updateUnit(before);
    updateUnit(unit);
    if (before != unit)
        emit unitPointed(unit);
}

void ArmyView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    const QModelIndex index = indexAt(event->pos());
    const auto unit = m_model.unitAt(index);
    const auto troop = m_model.troopAt(index);
    point(unit, unit ? boxAt(*unit, event->pos(), event->modifiers()) : std::nullopt,
          unit ? spotAt(*unit, event->pos(), event->modifiers()) : std::nullopt);
    if (troop && !m_marks.readOnly && tokensRect(*troop).contains(event->pos()))
        viewport()->setCursor(Qt::OpenHandCursor);
    else
        viewport()->setCursor(m_pointedBox || m_pointedSpot || (unit && m_marks.aiming) ? Qt::PointingHandCursor
                                                                                        : Qt::ArrowCursor);
}

void ArmyView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (const auto troop = m_model.troopAt(index)) {
        // Selecting one of its units unfolds it.
        if (event->button() == Qt::LeftButton && m_troops.at(index.row()).isFolded)
            emit unitClicked(m_model.battle().troop(*troop).units.front());
        else if (event->button() == Qt::LeftButton && !m_marks.readOnly && tokensRect(*troop).contains(event->pos()))
            emit tokenPressed(*troop);
        return;
    }
    const auto unit = m_model.unitAt(index);
    if (!unit || event->button() != Qt::LeftButton)
        return;
    // A double click on a card is two tries to select it, and must not mark it.
    const bool isRepeat = event->type() == QEvent::MouseButtonDblClick && std::exchange(m_lastClickSelected, false);
    if (isRepeat)
        return;
    const auto box = boxAt(*unit, event->pos(), event->modifiers());
    const auto spot = spotAt(*unit, event->pos(), event->modifiers());
    m_lastClickSelected = !box && !spot;
    // The result shows, and not the preview of taking it back.
    point(unit, std::nullopt);
    if (!m_marks.aiming && m_marks.choosing != unit)
        m_armed = unit;
    if (box)
        emit boxClicked(*unit, *box);
    else if (spot)
        emit trackClicked(*unit, *spot);
    else
        emit unitClicked(*unit);
}

bool ArmyView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        point(std::nullopt, std::nullopt);
    // A tip would cover the boxes that the player is aiming at.
    if (event->type() == QEvent::ToolTip && (m_pointedBox || m_pointedSpot))
        return true;
    return QAbstractItemView::viewportEvent(event);
}

QModelIndex ArmyView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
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

void ArmyView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto unit = m_model.unitAt(currentIndex());
    const bool towardsEnemy = key == (m_side == bothSides[0] ? Qt::Key_Down : Qt::Key_Up);
    if (towardsEnemy && !moveCursor(key == Qt::Key_Down ? MoveDown : MoveUp, {}).isValid())
        emit edgeReached();
    else if (unit && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit unitClicked(*unit);
    else if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        QAbstractItemView::keyPressEvent(event);
    else
        event->ignore(); // Letters are the start of a command, and no search.
}

// An item view with no current card takes its first. When a menu closes, that would change whom the menu acts on.
void ArmyView::focusInEvent(QFocusEvent* event)
{
    QFocusEvent byMouse(QEvent::FocusIn, Qt::MouseFocusReason);
    const bool byTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QAbstractItemView::focusInEvent(byTab ? event : &byMouse);
}

void ArmyView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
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

int ArmyView::partCount() const
{
    return m_model.rowCount(m_model.indexOf(m_side)) + static_cast<int>(m_model.battle().unitsOf(m_side).size());
}

AccessibleParts::Part ArmyView::part(int index) const
{
    const int troops = m_model.rowCount(m_model.indexOf(m_side));
    const QModelIndex item =
        index < troops ? indexOf({index}) : m_model.indexOf(m_model.battle().unitsOf(m_side).at(index - troops));
    return {item.data(Qt::AccessibleTextRole).toString(), visualRect(item),
            index < troops ? QAccessible::ColumnHeader : QAccessible::ListItem, false, item == currentIndex()};
}

} // namespace battlesheet
