#pragma once

#include "battle/Staging.h"

#include <QAbstractButton>

namespace battlesheet {

/// A photograph, as large as there is room for. It is decoded only when it is painted, and no larger than is shown.
class PhotoView : public QAbstractButton {
    Q_OBJECT

public:
    explicit PhotoView(QWidget* parent = nullptr);

    const Picture& picture() const { return m_picture; }
    void setPicture(Picture picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture m_picture;
    QImage m_decoded;
    /// The room that it was decoded for.
    QSize m_room;
};

} // namespace battlesheet
