#include "Photos.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRandomGenerator>

namespace battlesheet::fixtures {

QByteArray tablePhoto(int number, QSize size)
{
    QRandomGenerator random(number + 1);
    QImage grain(size / 6, QImage::Format_RGB32);
    for (int y = 0; y < grain.height(); ++y) {
        for (int x = 0; x < grain.width(); ++x)
            grain.setPixel(x, y, qRgb(40 + random.bounded(60), 90 + random.bounded(70), 30 + random.bounded(50)));
    }
    QImage picture = grain.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(&picture).fillRect(QRect(QPoint(), size / 4), Qt::red);
    QBuffer buffer;
    picture.save(&buffer, "JPEG", 85);
    return buffer.data();
}

QByteArray sidewaysPhoto(QSize size)
{
    // Exif, big-endian, with two entries: orientation 6, and a description that lies after them.
    const QByteArray exif = QByteArray::fromHex("457869660000 4d4d002a00000008 0002"
                                                "010e00020000001100000026 011200030000000100060000 00000000") +
                            photoLocation + '\0';
    const QByteArray segment = QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 2) + exif;
    return tablePhoto(0, size).insert(2, segment);
}

} // namespace battlesheet::fixtures
