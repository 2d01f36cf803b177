#include "render/Text.h"
#include "render/chart/ChartLayout.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace battlesheet {
namespace {

QColor inkOf(const QColor& colour, const Theme& theme)
{
    return colour.isValid() ? theme.legible(colour) : theme.ink;
}

QColor gridColour(const Theme& theme)
{
    return mixed(theme.card, theme.ink, 0.14F);
}

QPen linePen(const QColor& colour, std::size_t index, double line)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colour, line / 9, styles.at(index % styles.size()), Qt::FlatCap, Qt::RoundJoin};
}

void paintMarker(QPainter& painter, QPointF at, const QColor& colour, std::size_t index, double line)
{
    const double radius = line / 6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (index % 2 == 0)
        painter.drawEllipse(at, radius, radius);
    else
        painter.drawRect(QRectF(at - QPointF(radius, radius), at + QPointF(radius, radius)));
}

void paintBar(QPainter& painter, const QRectF& bar, const QColor& colour, std::size_t index, const Theme& theme)
{
    constexpr std::array strengths{1.0F, 0.15F, 0.55F};
    painter.setPen(QPen(colour, 1));
    painter.setBrush(mixed(theme.card, colour, strengths.at(index % strengths.size())));
    painter.drawRect(bar.normalized());
}

} // namespace

void ChartLayout::paint(QPainter& painter, const Theme& theme, std::optional<double> marked) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    paintHeading(painter, theme);
    const QColor marking = mixed(theme.card, theme.accent, 0.3F);
    if (hasBars()) {
        if (marked)
            painter.fillRect(QRectF(m_area.left(), m_plot.top() + *marked * rowHeight(), m_area.width(), rowHeight()),
                             marking);
        paintBarAxes(painter, theme);
        paintBars(painter, theme);
    } else if (m_chart.kind == Chart::Kind::Grid) {
        paintGrid(painter, theme, marked);
    } else {
        if (marked)
            painter.fillRect(
                QRectF(positionOf({*marked, 0}).x() - line() / 4, m_plot.top(), line() / 2, m_plot.height()), marking);
        paintLineAxes(painter, theme);
        paintGuides(painter, theme);
        paintLines(painter, theme);
    }
    painter.restore();
}

void ChartLayout::paintText(QPainter& painter, QPointF at, Qt::Alignment alignment, const QString& text,
                            double room) const
{
    const QFont font = painter.font();
    painter.setFont(shapedFor(font, text));
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, room);
    const double width = metrics.horizontalAdvance(shown);
    const double shift = alignment.testFlag(Qt::AlignRight)     ? width
                         : alignment.testFlag(Qt::AlignHCenter) ? width / 2
                                                                : 0;
    painter.drawText(at + QPointF(-shift, m_metrics.ascent() - line() / 2), shown);
    painter.setFont(font);
}

void ChartLayout::paintHeading(QPainter& painter, const Theme& theme) const
{
    QFont bold = m_font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme.ink);
    paintText(painter, m_area.topLeft() + QPointF(0, line() / 2), Qt::AlignLeft, m_chart.title, m_area.width());
    painter.setFont(m_font);

    // A grid's rows name its colours.
    if (m_chart.kind == Chart::Kind::Grid)
        return;
    const double key = 2 * line();
    QPointF at = m_area.topLeft() + QPointF(0, 1.7 * line());
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        const Series& series = m_chart.series[index];
        const QColor colour = inkOf(series.colour, theme);
        if (hasBars()) {
            paintBar(painter, {at + QPointF(key / 2, -line() / 4), QSizeF(key / 2, line() / 2)}, colour, index, theme);
        } else {
            painter.setPen(linePen(colour, index, line()));
            painter.drawLine(at, at + QPointF(key, 0));
            paintMarker(painter, at + QPointF(key / 2, 0), colour, index, line());
        }
        const double share = (m_area.right() - at.x()) / static_cast<double>(m_chart.series.size() - index);
        const double room = std::min(m_metrics.horizontalAdvance(series.name) + 1, share - key - line());
        painter.setPen(theme.ink);
        paintText(painter, at + QPointF(key + line() / 3, 0), Qt::AlignLeft, series.name, room);
        at.rx() += key + room + line();
    }
}

void ChartLayout::paintLineAxes(QPainter& painter, const Theme& theme) const
{
    for (const double value : m_values.ticks()) {
        const double y = positionOf({0, value}).y();
        painter.setPen(QPen(value == 0 ? theme.muted : gridColour(theme), 1));
        painter.drawLine(QPointF(m_plot.left(), y), QPointF(m_plot.right(), y));
        painter.setPen(theme.muted);
        paintText(painter, {m_plot.left() - line() / 2, y}, Qt::AlignRight, m_values.label(m_chart.language, value),
                  m_area.width());
    }

    double taken = std::numeric_limits<double>::lowest();
    for (const double value : m_x.ticks()) {
        const QPointF foot(positionOf({value, 0}).x(), m_plot.bottom());
        painter.drawLine(foot, foot + QPointF(0, line() / 5));
        const QString label =
            m_chart.xLabel ? m_chart.xLabel(static_cast<int>(std::lround(value))) : m_x.label(m_chart.language, value);
        const double half = m_metrics.horizontalAdvance(label) / 2;
        if (label.isEmpty() || foot.x() - half < taken)
            continue;
        paintText(painter, foot + QPointF(0, 0.8 * line()), Qt::AlignHCenter, label, m_area.width());
        taken = foot.x() + half + line() / 2;
    }
    paintText(painter, {m_plot.center().x(), m_area.bottom() - line() / 2}, Qt::AlignHCenter, m_chart.xTitle,
              m_plot.width());

    painter.save();
    painter.translate(m_area.left() + line() / 2, m_plot.center().y());
    painter.rotate(-90);
    paintText(painter, {}, Qt::AlignHCenter, m_chart.valueTitle, m_plot.height() + 2 * line());
    painter.restore();
}

void ChartLayout::paintGuides(QPainter& painter, const Theme& theme) const
{
    for (const Guide& guide : m_chart.guides) {
        const QPointF at = positionOf({guide.value, guide.value});
        painter.setPen(QPen(inkOf(guide.colour, theme), 1, Qt::DotLine));
        painter.drawLine(guide.orientation == Qt::Horizontal ? QLineF(m_plot.left(), at.y(), m_plot.right(), at.y())
                                                             : QLineF(at.x(), m_plot.top(), at.x(), m_plot.bottom()));
    }
    // Limits often lie close together, so a label gives way downwards. At the left, no line has yet climbed to it.
    std::vector<Guide> guides(m_chart.guides.begin(), m_chart.guides.end());
    std::ranges::stable_sort(guides, std::greater(), &Guide::value);
    double highest = std::numeric_limits<double>::lowest();
    for (const Guide& guide : guides) {
        const QPointF at = positionOf({guide.value, guide.value});
        const double width = m_metrics.horizontalAdvance(guide.label);
        painter.setPen(inkOf(guide.colour, theme));
        if (guide.orientation == Qt::Horizontal) {
            const QPointF start(m_plot.left() + line() / 2, std::max(at.y(), highest));
            const double room = std::min(width + 1, m_plot.width() - line());
            painter.fillRect(QRectF(start.x() - 2, start.y() - line() / 2, room + 4, line()), theme.card);
            paintText(painter, start, Qt::AlignLeft, guide.label, room);
            highest = start.y() + line();
        } else {
            const bool fits = at.x() + width + line() / 3 <= m_area.right();
            paintText(painter, {at.x() + (fits ? line() : -line()) / 3, m_plot.top() + line() / 2},
                      fits ? Qt::AlignLeft : Qt::AlignRight, guide.label, m_plot.width());
        }
    }
}

void ChartLayout::paintLines(QPainter& painter, const Theme& theme) const
{
    for (const Series& series : m_chart.series) {
        QPolygonF band;
        for (std::size_t index = 0; index < std::min(series.spread.size(), series.points.size()); ++index) {
            band.append(positionOf({series.points[index].x(), series.spread[index].high}));
            band.prepend(positionOf({series.points[index].x(), series.spread[index].low}));
        }
        // Bands overlap, and each must show through the other.
        QColor shade = inkOf(series.colour, theme);
        shade.setAlphaF(0.14F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        if (!band.isEmpty())
            painter.drawPolygon(band);
    }
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        const Series& series = m_chart.series[index];
        const QColor colour = inkOf(series.colour, theme);
        QPolygonF path;
        for (const QPointF point : series.points)
            path.append(positionOf(point));
        painter.setPen(linePen(colour, index, line()));
        painter.drawPolyline(path);
        if (static_cast<double>(path.size()) * 0.75 * line() > m_plot.width())
            continue;
        for (const QPointF point : path)
            paintMarker(painter, point, colour, index, line());
    }
}

void ChartLayout::paintBarAxes(QPainter& painter, const Theme& theme) const
{
    for (const double value : m_values.ticks()) {
        const double x = positionOf({0, value}).x();
        painter.setPen(QPen(value == 0 ? theme.muted : gridColour(theme), 1));
        painter.drawLine(QPointF(x, m_plot.top()), QPointF(x, m_plot.bottom()));
        painter.setPen(theme.muted);
        const QString label =
            m_values.label(m_chart.language, m_chart.kind == Chart::Kind::OpposedBars ? std::abs(value) : value);
        paintText(painter, {x, m_plot.bottom() + 0.8 * line()}, Qt::AlignHCenter, label, m_area.width());
    }
    paintText(painter, {m_plot.center().x(), m_area.bottom() - line() / 2}, Qt::AlignHCenter, m_chart.valueTitle,
              m_plot.width());

    painter.setPen(theme.ink);
    for (int row = 0; row < m_chart.categories.size(); ++row) {
        paintText(painter, {m_area.left(), positionOf(QPointF(row, 0)).y()}, Qt::AlignLeft, m_chart.categories[row],
                  m_plot.left() - m_area.left() - line() / 2);
    }
}

void ChartLayout::paintBars(QPainter& painter, const Theme& theme) const
{
    const bool opposed = m_chart.kind == Chart::Kind::OpposedBars;
    const double lanes = opposed ? 1 : static_cast<double>(m_chart.series.size());
    const double thickness = std::min(line(), 0.7 * rowHeight() / lanes);
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        const Series& series = m_chart.series[index];
        const double offset = ((opposed ? 0 : static_cast<double>(index)) - lanes / 2) * thickness;
        for (const QPointF point : series.points) {
            if (point.y() == 0)
                continue;
            const double value = opposed && index == 1 ? -point.y() : point.y();
            const QPointF end = positionOf({point.x(), value}) + QPointF(0, offset);
            paintBar(painter, {end, QPointF(positionOf({}).x(), end.y() + thickness)}, inkOf(series.colour, theme),
                     index, theme);
            painter.setPen(theme.ink);
            paintText(painter, end + QPointF(std::copysign(line() / 4, value), thickness / 2),
                      value < 0 ? Qt::AlignRight : Qt::AlignLeft,
                      m_chart.language.display(point.y(), m_chart.wholeValues ? 0 : 2), m_area.width());
        }
    }
}

} // namespace battlesheet
