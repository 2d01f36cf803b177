#include "widgets/battle/SumsView.h"

#include "render/Theme.h"

#include <QPainter>

namespace battlesheet {

SumsView::SumsView(QWidget* parent) : QWidget(parent)
{
    setObjectName("working");
}

void SumsView::setLines(std::vector<SumLine> lines)
{
    m_lines = std::move(lines);
    QStringList spoken;
    for (const SumLine& line : m_lines)
        spoken << line.label + ": " + line.value;
    setAccessibleName(spoken.join(u'\n'));
    setVisible(!m_lines.empty());
    updateGeometry();
    update();
}

int SumsView::layOut(int width, QPainter* painter) const
{
    int top = 0;
    for (const SumLine& line : m_lines) {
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

void SumsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).ink);
    layOut(width(), &painter);
}

} // namespace battlesheet
