#include "widgets/battle/RosterView.h"

#include "text/Language.h"
#include "text/Names.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace battlesheet {

RosterView::RosterView(int tallest, QWidget* parent) : QWidget(parent), m_tallest(tallest)
{
    setObjectName("roster");
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(strengthText(local, m_roster));
}

void RosterView::setRoster(const Roster& roster, Silhouette silhouette)
{
    if (roster == m_roster && silhouette == m_silhouette)
        return;
    m_roster = roster;
    m_silhouette = silhouette;
    setAccessibleName(strengthText(local, roster));
    fitHeight();
    update();
}

RosterLayout RosterView::rosterLayout() const
{
    // Hundreds of figures need more room to stay apart.
    const qreal height = m_roster.fullFigures > 300 ? std::max(m_tallest, 150) : m_tallest;
    return RosterLayout::fit(m_roster, {1, 1, width() - 2.0, height}, 28, m_silhouette);
}

void RosterView::fitHeight()
{
    setFixedHeight(static_cast<int>(std::ceil(rosterLayout().bounds().bottom())) + 2);
}

void RosterView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintRoster(painter, rosterLayout(), Theme::of(palette()));
}

int RosterView::casualtiesAt(QPointF point) const
{
    int casualties = 0;
    const RosterLayout layout = rosterLayout();
    layout.forEachFigure([&](int stand, const QRectF& cell, bool hasFallen) {
        if (cell.contains(point))
            casualties = hasFallen ? -1 : 1;
        else if (layout.baseRect(stand).adjusted(0, 0, 0, 2).contains(point))
            casualties = layout.isOnTable(stand) ? m_roster.figuresPerStand : -m_roster.figuresPerStand;
    });
    return casualties;
}

void RosterView::mousePressEvent(QMouseEvent* event)
{
    if (const int figures = casualtiesAt(event->position()); figures != 0 && event->button() == Qt::LeftButton)
        emit casualtiesClicked(figures);
}

void RosterView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(casualtiesAt(event->position()) != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

FormationView::FormationView(const Roster& roster, Silhouette silhouette, std::vector<Place> fallen, QWidget* parent)
    : QWidget(parent), m_roster(roster), m_silhouette(silhouette), m_fallen(std::move(fallen))
{
    setAccessibleName(strengthText(local, roster));
}

FormationLayout FormationView::formationLayout(int width) const
{
    return FormationLayout::fit(m_roster, {}, width, 10, 14, m_silhouette);
}

int FormationView::heightForWidth(int width) const
{
    return static_cast<int>(std::ceil(formationLayout(width).bounds().bottom()));
}

void FormationView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintFormation(painter, formationLayout(width()), Theme::of(palette()), m_fallen, FigureLook::Living,
                   event->rect());
}

} // namespace battlesheet
