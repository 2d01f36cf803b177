#pragma once

#include "render/chart/ChartLayout.h"

#include <QWidget>

#include <optional>

namespace battlesheet {

/// Shows a chart. A point or a bar is picked by a click, or by the arrow keys and Enter. Its menu copies or saves it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    const Chart& chart() const { return m_chart; }
    void setChart(Chart chart);
    /// Picks out a value of x, or a category, for as long as nothing is pointed at.
    void setMarked(std::optional<double> marked);
    ChartLayout chartLayout() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Its place in the first series.
    void picked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void askToSave();
    QFont chartFont() const;
    void point(std::optional<int> index);
    QString describe(int index) const;

    Chart m_chart;
    std::optional<double> m_marked;
    std::optional<int> m_pointed;
};

} // namespace battlesheet
