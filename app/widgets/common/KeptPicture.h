#pragma once

#include <QPixmap>

#include <functional>

namespace battlesheet {

/// Something that is dear to draw. Much is seen only once, at a start or while the window is resized, so at first it
/// is drawn where it goes. When it is wanted again, it is kept as a picture and copied from then on.
class KeptPicture {
public:
    /// Its corner is at (0, 0).
    using Drawing = std::function<void(QPainter&)>;

    /// Each call must be for the same drawing, at the same size.
    void paint(QPainter& painter, const QRect& rect, const QColor& background, const Drawing& draw);

    /// For the device of `painter`.
    static QPixmap pictureOf(const QPainter& painter, QSize size, const QColor& background, const Drawing& draw);

private:
    bool m_wasSeen = false;
    QPixmap m_picture;
};

} // namespace battlesheet
