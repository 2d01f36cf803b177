#include "render/chart/ChartLayout.h"

#include "text/Language.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace battlesheet {
namespace {

// In lines of text.
constexpr double headingLines = 3.0;
constexpr double footLines = 2.5;
constexpr double plotLines = 12;

struct Extent {
    double least = std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::lowest();

    void include(double value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

double linesARow(const Chart& chart)
{
    return chart.kind == Chart::Kind::Bars ? 0.3 + 0.9 * static_cast<double>(chart.series.size()) : 1.1;
}

} // namespace

Axis Axis::covering(double least, double most, int steps, bool whole)
{
    if (most <= least)
        most = least + 1;
    const double rough = (most - least) / std::max(1, steps);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double multiple : {5.0, 2.0, 1.0})
        step = multiple * power >= rough ? multiple * power : step;
    if (whole)
        step = std::max(1.0, step);
    return {std::floor(least / step) * step, std::ceil(most / step) * step, step};
}

std::vector<double> Axis::ticks() const
{
    constexpr double slack = 1e-9;
    std::vector<double> values;
    for (auto count = static_cast<int>(std::ceil(low / step - slack)); count <= high / step + slack; ++count)
        values.push_back(count * step);
    return values;
}

QString Axis::label(const Language& language, double value) const
{
    return language.display(value, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
}

ChartLayout::ChartLayout(const Chart& chart, const QRectF& area, const QFont& font)
    : m_chart(chart),
      m_area(area),
      m_font(font),
      m_metrics(font),
      m_plot(area.adjusted(0, headingLines * line(), -line(), -footLines * line()))
{
    m_plot.setHeight(std::max(1.0, m_plot.height()));
    if (hasBars())
        fitBars();
    else if (chart.kind == Chart::Kind::Grid)
        fitGrid();
    else
        fitLines();
    m_plot.setWidth(std::max(1.0, m_plot.width()));
}

double ChartLayout::heightFor(const Chart& chart, const QFont& font)
{
    if (chart.kind == Chart::Kind::Grid)
        return (gridHeadingLines + static_cast<double>(chart.rows.size()) * gridRowLines + 0.3) *
               QFontMetricsF(font).height();
    const double rows = static_cast<double>(chart.categories.size()) * linesARow(chart);
    return (headingLines + (chart.kind == Chart::Kind::Lines ? plotLines : rows) + footLines) *
           QFontMetricsF(font).height();
}

void ChartLayout::fitLines()
{
    Extent across;
    Extent values{0, 0};
    for (const Series& series : m_chart.series) {
        for (const QPointF point : series.points) {
            across.include(point.x());
            values.include(point.y());
        }
        for (const Series::Spread spread : series.spread) {
            values.include(spread.low);
            values.include(spread.high);
        }
    }
    for (const Guide& guide : m_chart.guides)
        (guide.orientation == Qt::Horizontal ? values : across).include(guide.value);
    if (across.least > across.most)
        across = {0, 1};

    m_values = Axis::covering(values.least, values.most, static_cast<int>(m_plot.height() / (1.6 * line())),
                              m_chart.wholeValues);
    const double labels = std::max(m_metrics.horizontalAdvance(m_values.label(m_chart.language, m_values.low)),
                                   m_metrics.horizontalAdvance(m_values.label(m_chart.language, m_values.high)));
    m_plot.setLeft(m_area.left() + labels + 2 * line());
    m_x = Axis::covering(across.least, across.most, static_cast<int>(m_plot.width() / (2 * line())), true);
    // The data set the ends of this axis: a round end would be a stretch of battle that never was.
    m_x.low = across.least;
    m_x.high = std::max(across.most, across.least + 1);
}

void ChartLayout::fitBars()
{
    double labels = 0;
    for (const QString& category : m_chart.categories)
        labels = std::max(labels, m_metrics.horizontalAdvance(category));
    m_plot.setLeft(m_area.left() + std::min(labels + line(), 0.4 * m_area.width()));

    Extent values{0, 0};
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        for (const QPointF point : m_chart.series[index].points)
            values.include(m_chart.kind == Chart::Kind::OpposedBars && index == 1 ? -point.y() : point.y());
    }
    // Room for the number at the end of each bar.
    const double room = (values.most - values.least) * 2.5 * line() / std::max(line(), m_plot.width());
    m_values = Axis::covering(values.least < 0 ? values.least - room : 0, values.most + room,
                              static_cast<int>(m_plot.width() / (3 * line())), m_chart.wholeValues);
}

double ChartLayout::rowHeight() const
{
    return m_plot.height() / static_cast<double>(std::max<qsizetype>(1, m_chart.categories.size()));
}

QPointF ChartLayout::positionOf(QPointF point) const
{
    const double share = m_values.shareOf(point.y());
    if (hasBars())
        return {m_plot.left() + share * m_plot.width(), m_plot.top() + (point.x() + 0.5) * rowHeight()};
    return {m_plot.left() + m_x.shareOf(point.x()) * m_plot.width(), m_plot.bottom() - share * m_plot.height()};
}

std::optional<int> ChartLayout::indexAt(QPointF position) const
{
    if (m_chart.series.empty() || m_chart.series.front().points.empty())
        return std::nullopt;
    const std::vector<QPointF>& points = m_chart.series.front().points;
    const auto nearest = std::ranges::min_element(points, {}, [&](QPointF point) {
        const QPointF away = positionOf(point) - position;
        return std::abs(hasBars() ? away.y() : away.x());
    });
    return static_cast<int>(nearest - points.begin());
}

} // namespace battlesheet
