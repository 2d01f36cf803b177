#include "widgets/review/PhotoView.h"

#include "render/Picture.h"

#include <QPainter>

namespace battlesheet {

PhotoView::PhotoView(QWidget* parent) : QAbstractButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::NoFocus);
}

void PhotoView::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    m_room = {};
    update();
}

void PhotoView::paintEvent(QPaintEvent* /*event*/)
{
    if (const QSize room = size() * devicePixelRatio(); std::exchange(m_room, room) != room)
        m_decoded = imageOf(m_picture, room);
    QRectF place(QPointF(), QSizeF(m_decoded.size()) / devicePixelRatio());
    place.moveCenter(QRectF(rect()).center());
    QPainter(this).drawImage(place.toRect(), m_decoded);
}

} // namespace battlesheet
