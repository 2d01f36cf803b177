#include "widgets/battle/Board.h"

#include "render/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace battlesheet {
namespace {

QCursor tokenCursor(const QColor& colour)
{
    QPixmap token(22, 22);
    token.fill(Qt::transparent);
    QPainter painter(&token);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(textOn(colour), 2));
    painter.setBrush(colour);
    painter.drawEllipse(2, 2, 18, 18);
    painter.end();
    return QCursor(token);
}

} // namespace

Board::Board(BattleModel& model, QWidget* parent) : QWidget(parent), m_model(model)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const SideIndex side : bothSides) {
        layout->addWidget(m_bars.at(side.value) = new SideBar(model, side));
        layout->addWidget(m_armies.at(side.value) = new ArmyView(model, side), 1);
        army(side).setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        wire(side);
    }
    layout->insertSpacing(2, 4);
    if (!model.battle().staging().objectives.empty()) {
        layout->insertWidget(2, m_objectives = new ObjectivesBar(model));
        layout->insertSpacing(2, 2);
        connect(m_objectives, &ObjectivesBar::holdWanted, this, &Board::holdWanted);
    }
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        shareHeight();
        setCurrent(m_current && m_current->value < m_model.battle().unitCount() ? m_current : std::nullopt);
    });
}

void Board::wire(SideIndex side)
{
    ArmyView* view = &army(side);
    connect(view, &ArmyView::unitClicked, this, &Board::unitClicked);
    connect(view, &ArmyView::unitPointed, this, &Board::unitPointed);
    connect(view, &ArmyView::boxClicked, this, &Board::boxClicked);
    connect(view, &ArmyView::trackClicked, this, &Board::trackClicked);
    connect(view, &ArmyView::heightNeededChanged, this, &Board::shareHeight);
    connect(view, &ArmyView::edgeReached, this, [this, side] { crossOver(side); });
    connect(view, &ArmyView::tokenPressed, this, [this](TroopIndex troop) { pickUp(m_model.battle().postOf(troop)); });
    connect(&bar(side), &SideBar::tokenPressed, this, [this, side] { pickUp({side}); });
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const auto unit = m_model.unitAt(index); unit && unit != m_current) {
            setCurrent(unit);
            emit currentMoved(*unit);
        }
    });

    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](QPoint point) {
        if (const auto troop = view->troopAt(point))
            emit menuWanted(m_model.unitAt(view->indexAt(point)), *troop, view->viewport()->mapToGlobal(point));
    });
    view->viewport()->installEventFilter(this);
    bar(side).installEventFilter(this);
}

void Board::setCurrent(std::optional<UnitIndex> unit)
{
    m_current = unit;
    for (const SideIndex side : bothSides) {
        const bool isHere = unit && m_model.battle().sideOf(*unit) == side;
        army(side).selectionModel()->setCurrentIndex(isHere ? m_model.indexOf(*unit) : QModelIndex(),
                                                     QItemSelectionModel::NoUpdate);
        // Tab stops only at the selected card, so that passing through the armies leaves it selected.
        army(side).setFocusPolicy(isHere || !unit ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

void Board::focusCurrent()
{
    army(m_current ? m_model.battle().sideOf(*m_current) : bothSides[0]).setFocus(Qt::TabFocusReason);
}

void Board::crossOver(SideIndex from)
{
    // To the card that faces the current one.
    ArmyView& other = army(enemyOf(from));
    const int x = army(from).visualRect(army(from).currentIndex()).center().x();
    std::optional<UnitIndex> nearest;
    std::pair<int, int> least;
    for (const UnitIndex unit : m_model.battle().unitsOf(enemyOf(from))) {
        const QPoint centre = other.visualRect(m_model.indexOf(unit)).center();
        const std::pair distance(std::abs(centre.x() - x), from == bothSides[0] ? centre.y() : -centre.y());
        if (!m_model.battle().isWaiting(m_model.battle().unit(unit).troop) && (!nearest || distance < least)) {
            nearest = unit;
            least = distance;
        }
    }
    if (!nearest)
        return;
    setCurrent(nearest);
    other.setFocus();
    emit currentMoved(*nearest);
}

void Board::setMarks(const BoardMarks& marks)
{
    m_readOnly = marks.readOnly;
    if (m_objectives)
        m_objectives->setReadOnly(m_readOnly);
    for (ArmyView* view : m_armies)
        view->setMarks(marks);
}

void Board::setZoom(double zoom)
{
    for (ArmyView* view : m_armies)
        view->setZoom(zoom);
    shareHeight();
}

void Board::shareHeight()
{
    // By need, but a huge army never squeezes a small one out of sight.
    for (ArmyView* view : m_armies)
        static_cast<QBoxLayout*>(layout())->setStretchFactor(
            view, std::clamp(view->heightNeeded(), 1, std::max(1, height() * 2 / 3)));
}

void Board::resizeEvent(QResizeEvent* /*event*/)
{
    shareHeight();
}

void Board::pickUp(Post from)
{
    if (m_readOnly || m_model.battle().officersAt(from) == 0)
        return;
    m_dragged = from;
    QWidget* source = from.troop ? army(from.side).viewport() : &bar(from.side);
    source->setCursor(tokenCursor(sideColour(m_model.battle(), from.side)));
}

std::optional<Post> Board::dropPostAt(QPoint globalPoint) const
{
    const SideIndex side = m_dragged->side;
    std::optional<Post> post;
    if (bar(side).rect().contains(bar(side).mapFromGlobal(globalPoint)))
        post = Post{side};
    else if (const auto troop = army(side).troopAt(army(side).viewport()->mapFromGlobal(globalPoint)))
        post = Post{side, troop};
    return post == m_dragged ? std::nullopt : post;
}

void Board::showDropPost(std::optional<Post> post)
{
    bar(m_dragged->side).setDropTarget(post && !post->troop);
    army(m_dragged->side).setDropTarget(post ? post->troop : std::nullopt);
}

// The widget that was pressed keeps the mouse until it is let go, so the whole drag arrives through it.
bool Board::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_dragged || (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease))
        return false;
    const QPoint point = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
    const Post from = *m_dragged;
    const auto to = dropPostAt(point);
    if (event->type() == QEvent::MouseMove) {
        showDropPost(to);
        emit officerHeldOver(from, to, point);
        return true;
    }
    showDropPost(std::nullopt);
    m_dragged.reset();
    static_cast<QWidget*>(watched)->unsetCursor();
    emit officerHeldOver(from, std::nullopt, point);
    if (to)
        emit officerDropped(from, *to);
    return true;
}

} // namespace battlesheet
