#pragma once

#include "render/TrackPainter.h"
#include "widgets/common/AccessibleParts.h"

#include <QWidget>

namespace battlesheet {

/// A unit's tracks at full size, for the mouse, a finger or the arrow keys.
class TrackView : public QWidget, public AccessibleParts {
    Q_OBJECT

public:
    explicit TrackView(QWidget* parent = nullptr);

    void setTracks(std::vector<TrackRecord> tracks);
    QRect boxRect(TrackSpot spot) const { return m_layout.boxRect(spot).toRect(); }

    int partCount() const override { return static_cast<int>(spots().size()); }
    Part part(int index) const override;

signals:
    void boxClicked(battlesheet::TrackSpot spot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { point(std::nullopt); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont labelFont() const { return scaled(font(), 0.88); }
    std::vector<TrackSpot> spots() const;
    void layOut();
    void point(std::optional<TrackSpot> spot);
    /// To a box of the nth of this unit's tracks, or as near as there is one.
    void moveFocus(std::ptrdiff_t row, int box);
    std::ptrdiff_t focusRow() const;

    std::vector<TrackRecord> m_tracks;
    TrackLayout m_layout;
    std::optional<TrackSpot> m_pointed;
    TrackSpot m_focus;
};

} // namespace battlesheet
