#pragma once

#include "battle/Entry.h"

#include <QSlider>
#include <QTimer>

#include <vector>

class QAbstractButton;
class QBoxLayout;

namespace battlesheet {

/// The slider of a timeline: a click goes straight to its place, and the ends of bounds are marked.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    TimelineSlider();

    /// The moments at which half-bounds ended, in order.
    void setTurns(std::vector<int> turns);
    /// To the next end of a half-bound, or with -1 the last.
    void stepHalfBound(int direction);
    int positionOf(int moment) const;

    QSize sizeHint() const override;

signals:
    void playKeyPressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<int> m_turns;
};

/// Moves through a battle's moments: drag, step by action or by half-bound, or play.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setEntries(const Entries& entries);
    int moment() const { return m_slider->value(); }
    void seek(int moment) { m_slider->setValue(moment); }
    void setPlaying(bool playing);

signals:
    void moved(int moment);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QAbstractButton* addButton(QBoxLayout& row, const QString& name, const QString& symbol, const QString& meaning);

    TimelineSlider* m_slider = nullptr;
    QAbstractButton* m_play = nullptr;
    QTimer m_beat;
};

} // namespace battlesheet
