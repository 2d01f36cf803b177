#include "render/chart/ChartLayout.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

double widestOf(const Chart& chart, QString GridRow::* part, const QFontMetricsF& metrics)
{
    double widest = 0;
    for (const GridRow& row : chart.rows)
        widest = std::max(widest, row.values.empty() ? 0 : metrics.horizontalAdvance(row.*part));
    return widest;
}

} // namespace

void ChartLayout::fitGrid()
{
    const auto columns = static_cast<double>(std::max<qsizetype>(1, m_chart.categories.size()));
    const double words =
        widestOf(m_chart, &GridRow::name, m_metrics) + widestOf(m_chart, &GridRow::aside, m_metrics) + 3 * line();
    const double least = m_metrics.horizontalAdvance(m_chart.valueTitle) + line();
    m_plot = m_area.adjusted(std::min(std::max(words, least), 0.42 * m_area.width()), gridHeadingLines * line(),
                             -2.4 * line(), 0);
    m_plot.setWidth(std::min(m_plot.width(), columns * 4 * line()));
    // A column's middle is its place, so that its edges are half a place to either side.
    m_x = {-0.5, columns - 0.5};
}

void ChartLayout::paintGrid(QPainter& painter, const Theme& theme, std::optional<double> marked) const
{
    const double cell = m_plot.width() / (m_x.high - m_x.low);
    const double above = m_plot.top() - 0.6 * line();
    if (marked)
        painter.fillRect(QRectF(positionOf({*marked, 0}).x() - cell / 2, above - line() / 2, cell, line()),
                         mixed(theme.card, theme.accent, 0.3F));
    painter.setPen(theme.muted);
    paintText(painter, {m_area.left(), above}, Qt::AlignLeft, m_chart.valueTitle, m_plot.left() - m_area.left());
    double taken = 0;
    for (int column = 0; column < m_chart.categories.size(); ++column) {
        const double x = positionOf(QPointF(column, 0)).x();
        const double half = m_metrics.horizontalAdvance(m_chart.categories[column]) / 2;
        if (x - half < taken)
            continue;
        paintText(painter, {x, above}, Qt::AlignHCenter, m_chart.categories[column], m_area.width());
        taken = x + half + line() / 4;
    }
    int most = 1;
    for (const GridRow& row : m_chart.rows)
        most = std::max(most, row.values.empty() ? 0 : std::ranges::max(row.values));
    for (int place = 0; const GridRow& row : m_chart.rows)
        paintGridRow(painter, theme, row, m_plot.top() + (place++ + 0.5) * gridRowLines * line(), most);
}

void ChartLayout::paintGridRow(QPainter& painter, const Theme& theme, const GridRow& row, double y, int most) const
{
    const QColor colour = theme.legible(m_chart.series.at(row.series).colour);
    QFont bold = m_font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(row.values.empty() ? colour : theme.ink);
    paintText(painter, {m_plot.right() + 2.4 * line(), y}, Qt::AlignRight, m_chart.language.display(row.total),
              m_area.width());
    if (row.values.empty()) {
        paintText(painter, {m_area.left(), y}, Qt::AlignLeft, row.name, m_plot.right() - m_area.left());
        return;
    }
    painter.setFont(m_font);
    const double room = m_plot.left() - m_area.left() - line();
    const double names = widestOf(m_chart, &GridRow::name, m_metrics) + line();
    paintText(painter, {m_area.left() + line() / 2, y}, Qt::AlignLeft, row.name, room);
    painter.setPen(theme.muted);
    if (room - names > line())
        paintText(painter, {m_area.left() + line() / 2 + names, y}, Qt::AlignLeft, row.aside, room - names);

    const QSizeF size(m_plot.width() / (m_x.high - m_x.low) - 1, gridRowLines * line() - 1);
    for (int column = 0; const int value : row.values) {
        QRectF cell({}, size);
        cell.moveCenter({positionOf(QPointF(column++, 0)).x(), y});
        const float share = static_cast<float>(std::max(0, value)) / static_cast<float>(most);
        const QColor fill =
            value > 0 ? mixed(theme.card, colour, 0.1F + 0.75F * share) : mixed(theme.card, theme.ink, 0.03F);
        painter.fillRect(cell, fill);
        painter.setPen(textOn(fill));
        if (const QString number = m_chart.language.display(value);
            value != 0 && m_metrics.horizontalAdvance(number) < size.width())
            paintText(painter, cell.center(), Qt::AlignHCenter, number, m_area.width());
    }
}

} // namespace battlesheet
