#include "widgets/battle/TrackView.h"

#include "text/Language.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace battlesheet {

TrackView::TrackView(QWidget* parent) : QWidget(parent)
{
    setObjectName("tracks");
    setAccessibleName(local.tr("Tracks"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void TrackView::setTracks(std::vector<TrackRecord> tracks)
{
    if (tracks == m_tracks)
        return;
    m_tracks = std::move(tracks);
    moveFocus(focusRow(), m_focus.box);
    layOut();
}

void TrackView::layOut()
{
    constexpr qreal tallest = 240;
    const qreal names = std::min(nameWidthOf(local, m_tracks, labelFont()), width() / 3.0);
    // A track stays on one line for as long as its boxes still suit a finger.
    const int longest = m_tracks.empty() ? 1 : lengthOf(std::ranges::max(m_tracks, {}, lengthOf));
    const qreal box = std::clamp((width() - 4 - names) / longest, 22.0, 32.0);
    m_layout = TrackLayout::fit(m_tracks,
                                {{1, 2, width() - 4.0, tallest}, box, names, QFontMetricsF(labelFont()).height(), 4});
    setFixedHeight(qRound(m_layout.height) + 5);
}

std::vector<TrackSpot> TrackView::spots() const
{
    std::vector<TrackSpot> all;
    for (const TrackRecord& track : m_tracks) {
        for (int box = 1; box <= track.size(); ++box)
            all.push_back({track.place, box});
    }
    return all;
}

AccessibleParts::Part TrackView::part(int index) const
{
    const TrackSpot spot = spots().at(index);
    const TrackRecord& track = *std::ranges::find(m_tracks, spot.track, &TrackRecord::place);
    const bool isMarked = spot.box <= track.marked;
    QStringList words{local.shippedName(track.name) + u' ' + local.say("%1 of %2", spot.box, track.size()),
                      display(track.boxes[spot.box - 1].value), local.shippedName(track.boxes[spot.box - 1].state),
                      isMarked ? local.tr("crossed") : local.tr("open", "a box")};
    words.removeAll(QString());
    return {words.join(", "), boxRect(spot), QAccessible::CheckBox, isMarked, spot == m_focus};
}

void TrackView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    paintTracks(local, painter, m_tracks, m_layout, labelFont(), theme, m_pointed);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRect(m_layout.boxRect(m_focus).adjusted(1, 1, 0, 0));
    }
}

void TrackView::point(std::optional<TrackSpot> spot)
{
    if (std::exchange(m_pointed, spot) == spot)
        return;
    setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void TrackView::mouseMoveEvent(QMouseEvent* event)
{
    point(m_layout.spotAt(event->position()));
}

void TrackView::mousePressEvent(QMouseEvent* event)
{
    const auto spot = m_layout.spotAt(event->position());
    // The second half of a double click would clear the box that the first has marked.
    if (!spot || event->button() != Qt::LeftButton || event->type() == QEvent::MouseButtonDblClick)
        return;
    point(std::nullopt);
    emit boxClicked(*spot);
}

std::ptrdiff_t TrackView::focusRow() const
{
    return std::ranges::lower_bound(m_tracks, m_focus.track, {}, &TrackRecord::place) - m_tracks.begin();
}

void TrackView::moveFocus(std::ptrdiff_t row, int box)
{
    update();
    if (m_tracks.empty())
        return;
    const TrackRecord& track = m_tracks[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(m_tracks) - 1)];
    m_focus = {track.place, std::clamp(box, 1, track.size())};
    const std::vector<TrackSpot> all = spots();
    announce(this, static_cast<int>(std::ranges::find(all, m_focus) - all.begin()));
}

void TrackView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveFocus(focusRow(), m_focus.box - 1); break;
    case Qt::Key_Right: moveFocus(focusRow(), m_focus.box + 1); break;
    case Qt::Key_Up: moveFocus(focusRow() - 1, m_focus.box); break;
    case Qt::Key_Down: moveFocus(focusRow() + 1, m_focus.box); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_tracks.empty())
            emit boxClicked(m_focus);
        break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace battlesheet
