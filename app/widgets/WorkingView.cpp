#include "WorkingView.h"

#include "Theme.h"

#include <QPainter>

namespace battlesheet {

WorkingView::WorkingView(QWidget* parent) : QWidget(parent)
{
    setObjectName("working");
}

void WorkingView::setLines(std::vector<WorkingLine> lines)
{
    m_lines = std::move(lines);
    QStringList spoken;
    for (const WorkingLine& line : m_lines)
        spoken << line.label + ": " + line.value;
    setAccessibleName(spoken.join(u'\n'));
    setVisible(!m_lines.empty());
    updateGeometry();
    update();
}

int WorkingView::layOut(int width, QPainter* painter) const
{
    int top = 0;
    for (const WorkingLine& line : m_lines) {
        const QFont lineFont = scaled(font(), 1, line.isTotal);
        const QFontMetrics metrics(lineFont);
        const QRect room(0, top, std::max(width / 3, width - metrics.horizontalAdvance(line.value) - 12),
                         QWIDGETSIZE_MAX / 2);
        if (painter) {
            painter->setFont(lineFont);
            painter->drawText(room, Qt::TextWordWrap, line.label);
            painter->drawText(QRect(0, top, width, metrics.height()), Qt::AlignRight, line.value);
        }
        top += metrics.boundingRect(room, Qt::TextWordWrap, line.label).height() + 4;
    }
    return top;
}

void WorkingView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).ink);
    layOut(width(), &painter);
}

} // namespace battlesheet
