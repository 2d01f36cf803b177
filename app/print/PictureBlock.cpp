#include "print/PictureBlock.h"

#include "render/Picture.h"
#include "render/QrCode.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace battlesheet {

Block pictureBlock(const PictureSource& picture, QSizeF room)
{
    const QSize pixels = picture.size;
    if (pixels.isEmpty())
        return {};
    const QSizeF size = QSizeF(pixels).scaled(room, Qt::KeepAspectRatio);
    // Some 300 dots an inch. A PDF holds a picture once, for as long as it is the same pixmap.
    const QSize wanted = (size * 3).toSize().expandedTo({1, 1});
    const QString key = QString("printed %1 %2").arg(picture.hash).arg(wanted.width());
    return drawing(size, [picture, size, wanted, key](QPainter& painter) {
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap::fromImage(imageOf(picture.fetch(), wanted));
            QPixmapCache::insert(key, pixmap);
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(QRectF(QPointF(), size), pixmap, pixmap.rect());
        painter.setPen(QPen(Qt::gray, 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(QPointF(), size));
    });
}

Block qrCodeBlock(const QString& words, qreal side)
{
    const QImage modules = qrCodeOf(words);
    const qreal module = side / modules.width();
    QPainterPath dark;
    for (int y = 0; y < modules.height(); ++y) {
        for (int x = 0; x < modules.width(); ++x) {
            if (modules.pixelColor(x, y) == Qt::black)
                dark.addRect(x * module, y * module, module, module);
        }
    }
    dark.setFillRule(Qt::WindingFill);
    return drawing({side, side}, [dark](QPainter& painter) { painter.fillPath(dark, Qt::black); });
}

} // namespace battlesheet
