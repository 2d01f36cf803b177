#include "render/chart/ChartPicture.h"

#include "render/Text.h"
#include "render/chart/ChartLayout.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>

namespace battlesheet {

QImage pictureOf(const Chart& chart)
{
    constexpr qreal width = 720;
    constexpr qreal margin = 12;
    // A chart of thousands of bars gives up sharpness, so that it stays a picture that programs can open.
    constexpr qreal tallest = 16'000;
    const QFont font = printFont(13);
    const QRectF area(margin, margin, width, ChartLayout::heightFor(chart, font));
    const QSizeF whole = area.size() + QSizeF(2 * margin, 2 * margin);
    const qreal sharpness = std::min(2.0, tallest / whole.height());

    QImage picture((whole * sharpness).toSize(), QImage::Format_RGB32);
    picture.fill(Theme::paper().page);
    QPainter painter(&picture);
    painter.scale(sharpness, sharpness);
    ChartLayout(chart, area, font).paint(painter, Theme::paper());
    painter.end();
    return picture;
}

QByteArray pngOf(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace battlesheet
