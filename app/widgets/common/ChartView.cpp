#include "widgets/common/ChartView.h"

#include "library/Overwriting.h"
#include "render/Text.h"
#include "render/chart/ChartPicture.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace battlesheet {
namespace {

constexpr int margin = 10;

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = addAction(local.tr("Copy as a picture"), QKeySequence::Copy, this,
                              [this] { QGuiApplication::clipboard()->setImage(pictureOf(m_chart)); });
    copy->setObjectName("copyChart");
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(local.tr("Save as a picture…"), this, &ChartView::askToSave)->setObjectName("saveChart");
}

void ChartView::askToSave()
{
    const QString path = askSavePath(this, m_chart.title, "PNG", "png");
    if (const auto saved = path.isEmpty() ? Result<>() : writeExport(path, pngOf(pictureOf(m_chart))); !saved) {
        QMessageBox warning(QMessageBox::Warning, m_chart.title, saved.error().message(), QMessageBox::Ok, this);
        warning.setTextFormat(Qt::PlainText);
        warning.exec();
    }
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    point(std::nullopt);
    updateGeometry();
    update();
}

void ChartView::setMarked(std::optional<double> marked)
{
    if (std::exchange(m_marked, marked) != marked)
        update();
}

QFont ChartView::chartFont() const
{
    return scaled(font(), 0.92);
}

ChartLayout ChartView::chartLayout() const
{
    return {m_chart, rect().adjusted(margin, margin, -margin, -margin), chartFont()};
}

QSize ChartView::sizeHint() const
{
    return {480, static_cast<int>(std::ceil(ChartLayout::heightFor(m_chart, chartFont()))) + 2 * margin};
}

QSize ChartView::minimumSizeHint() const
{
    return {280, sizeHint().height()};
}

QString ChartView::describe(int index) const
{
    const double x = m_chart.series.front().points[index].x();
    QStringList lines{
        m_chart.kind != Chart::Kind::Lines
            ? m_chart.categories.value(qRound(x))
            : local.say("%1: %2", m_chart.xTitle, m_chart.xLabel ? m_chart.xLabel(qRound(x)) : local.display(x, 0))};
    for (const Series& series : m_chart.series) {
        if (const auto found = std::ranges::find(series.points, x, &QPointF::x); found != series.points.end())
            lines << local.say("%1: %2", series.name, local.display(found->y(), m_chart.wholeValues ? 0 : 2));
    }
    return lines.join(u'\n');
}

void ChartView::point(std::optional<int> index)
{
    if (std::exchange(m_pointed, index) == index)
        return;
    const QString words = index ? describe(*index) : QString();
    setToolTip(plainTip(words));
    setAccessibleDescription(words);
    update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.faint);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    chartLayout().paint(painter, theme, m_pointed ? m_chart.series.front().points[*m_pointed].x() : m_marked);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    point(chartLayout().indexAt(event->position()));
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (const auto index = chartLayout().indexAt(event->position()); index && event->button() == Qt::LeftButton)
        emit picked(*index);
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    point(std::nullopt);
}

void ChartView::focusOutEvent(QFocusEvent* event)
{
    point(std::nullopt);
    QWidget::focusOutEvent(event);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int count = m_chart.series.empty() ? 0 : static_cast<int>(m_chart.series.front().points.size());
    const int key = event->key();
    if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Up))
        point(std::max(0, m_pointed.value_or(count) - 1));
    else if (count > 0 && (key == Qt::Key_Right || key == Qt::Key_Down))
        point(std::min(count - 1, m_pointed.value_or(-1) + 1));
    else if (m_pointed && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit picked(*m_pointed);
    else
        QWidget::keyPressEvent(event);
}

} // namespace battlesheet
