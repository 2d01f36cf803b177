#include "widgets/battle/ArmyView.h"

#include "widgets/battle/SheetView.h"

#include <QKeyEvent>

namespace battlesheet {

ArmyView::ArmyView(BattleModel& model, SideIndex side, QWidget* parent) : CardGrid(model, side, parent)
{
    setMouseTracking(true);
}

void ArmyView::reset()
{
    m_armed.reset();
    m_pointedBox.reset();
    m_pointedSpot.reset();
    if (std::exchange(m_pointedUnit, std::nullopt))
        emit unitPointed(std::nullopt);
    CardGrid::reset();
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
    const bool isOpen = cardShape().trackLines > 0 && takesMarks(unit, keys) && m_marks.choosing != unit;
    return isOpen ? layoutOf(unit).tracks.spotAt(point) : std::nullopt;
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

CardDelegate::Look ArmyView::lookOf(UnitIndex unit) const
{
    CardDelegate::Look look;
    if (m_marks.choosing == unit)
        look.marks.sheet.offered = m_marks.offered;
    if (m_pointedUnit == unit)
        look.marks.sheet.preview =
            previewOf(battleModel().battle().state(unit).sheet, m_pointedBox, look.marks.sheet.offered);
    look.marks.pointed = m_pointedUnit == unit ? m_pointedSpot : std::nullopt;
    if (const auto found = m_marks.fights.find(unit); found != m_marks.fights.end())
        look.marks.fights = found->second.join(u' ');
    look.involved = std::ranges::count(m_marks.involved, unit) > 0 || (m_marks.aiming && m_pointedUnit == unit);
    return look;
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
    const auto unit = battleModel().unitAt(index);
    const auto troop = battleModel().troopAt(index);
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
    if (const auto troop = battleModel().troopAt(index)) {
        // Selecting one of its units unfolds it.
        if (event->button() == Qt::LeftButton && isFolded(index))
            emit unitClicked(battleModel().battle().troop(*troop).units.front());
        else if (event->button() == Qt::LeftButton && !m_marks.readOnly && tokensRect(*troop).contains(event->pos()))
            emit tokenPressed(*troop);
        return;
    }
    const auto unit = battleModel().unitAt(index);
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

void ArmyView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto unit = battleModel().unitAt(currentIndex());
    const bool towardsEnemy = key == (side() == bothSides[0] ? Qt::Key_Down : Qt::Key_Up);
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

} // namespace battlesheet
