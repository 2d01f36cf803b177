#include "widgets/common/KeptPicture.h"

#include <QPainter>

#include <utility>

namespace battlesheet {

void KeptPicture::paint(QPainter& painter, const QRect& rect, const QColor& background, const Drawing& draw)
{
    // On a screen scaled by a fraction, only a picture's lines are sure to fall on whole pixels.
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    if (!std::exchange(m_wasSeen, true) && pixelRatio == qRound(pixelRatio)) {
        painter.save();
        painter.setClipRect(rect, Qt::IntersectClip);
        painter.fillRect(rect, background);
        painter.translate(rect.topLeft());
        draw(painter);
        painter.restore();
        return;
    }
    if (m_picture.isNull())
        m_picture = pictureOf(painter, rect.size(), background, draw);
    painter.drawPixmap(rect.topLeft(), m_picture);
}

QPixmap KeptPicture::pictureOf(const QPainter& painter, QSize size, const QColor& background, const Drawing& draw)
{
    QPixmap picture(size * painter.device()->devicePixelRatio());
    picture.setDevicePixelRatio(painter.device()->devicePixelRatio());
    picture.fill(background);
    QPainter onPicture(&picture);
    draw(onPicture);
    return picture;
}

} // namespace battlesheet
