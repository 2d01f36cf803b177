#pragma once

#include "render/Theme.h"
#include "render/chart/Chart.h"

#include <QFont>
#include <QFontMetricsF>
#include <QRectF>

#include <optional>

class QPainter;

namespace battlesheet {

/// A range with round ends and a round step.
struct Axis {
    double low = 0;
    double high = 1;
    double step = 1;

    /// Covers the values in at most about `steps` steps of 1, 2 or 5 times a power of ten.
    static Axis covering(double least, double most, int steps, bool whole);

    double shareOf(double value) const { return (value - low) / (high - low); }
    std::vector<double> ticks() const;
    QString label(const Language& language, double value) const;
};

/// A chart fitted to a rectangle. On anything but a widget, give it a font with a pixel size.
class ChartLayout {
public:
    /// The chart must outlive it.
    ChartLayout(const Chart& chart, const QRectF& area, const QFont& font);

    /// Enough for each row of bars, or for lines to be read.
    static double heightFor(const Chart& chart, const QFont& font);

    /// It expects the theme's card behind it. `marked` is a value of x, or a category, to pick out.
    void paint(QPainter& painter, const Theme& theme, std::optional<double> marked = {}) const;

    /// The place, in the first series, of the point or bar nearest to a position.
    std::optional<int> indexAt(QPointF position) const;
    /// Where a point of a line, or the end of a bar, is drawn.
    QPointF positionOf(QPointF point) const;

private:
    static constexpr double gridHeadingLines = 2.7;
    static constexpr double gridRowLines = 1.3;

    bool hasBars() const { return m_chart.kind == Chart::Kind::Bars || m_chart.kind == Chart::Kind::OpposedBars; }
    double line() const { return m_metrics.height(); }
    double rowHeight() const;
    void fitLines();
    void fitBars();
    void fitGrid();

    void paintHeading(QPainter& painter, const Theme& theme) const;
    void paintLineAxes(QPainter& painter, const Theme& theme) const;
    void paintGuides(QPainter& painter, const Theme& theme) const;
    void paintLines(QPainter& painter, const Theme& theme) const;
    void paintBarAxes(QPainter& painter, const Theme& theme) const;
    void paintBars(QPainter& painter, const Theme& theme) const;
    void paintGrid(QPainter& painter, const Theme& theme, std::optional<double> marked) const;
    void paintGridRow(QPainter& painter, const Theme& theme, const GridRow& row, double y, int most) const;
    /// One line of text, cut to `room` and placed about a point.
    void paintText(QPainter& painter, QPointF at, Qt::Alignment alignment, const QString& text, double room) const;

    const Chart& m_chart;
    QRectF m_area;
    QFont m_font;
    QFontMetricsF m_metrics;
    QRectF m_plot;
    Axis m_x;
    Axis m_values;
};

} // namespace battlesheet
