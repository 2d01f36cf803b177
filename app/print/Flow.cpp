#include "print/Flow.h"

#include "text/Tr.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal gutter = 22;

/// The last resort, for paper much smaller than A4.
Block shrunk(Block block, qreal ratio)
{
    const QSizeF size = block.size * ratio;
    return {size, [paint = std::move(block.paint), ratio](QPainter& painter, QPointF at) {
                painter.save();
                painter.translate(at);
                painter.scale(ratio, ratio);
                paint(painter, {});
                painter.restore();
            }};
}

} // namespace

void Flow::startSection(Furniture furniture)
{
    m_furniture = std::move(furniture);
    m_repeated = {};
    m_columns = 1;
    startPage(m_furniture.head);
}

void Flow::startPage(const Block& head)
{
    m_printout.addPage();
    m_printout.place(head, m_body.topLeft());
    m_printout.place(m_furniture.foot, {m_body.left(), bottom()});
    m_column = 0;
    m_y = m_top = m_body.top() + head.height();
}

void Flow::startColumns(int columns)
{
    m_columns = columns;
    m_top = m_y;
}

void Flow::nextColumn()
{
    m_y = m_top;
    if (++m_column >= m_columns)
        startPage(m_furniture.continuedHead);
}

qreal Flow::width() const
{
    return (m_body.width() - (m_columns - 1) * gutter) / m_columns;
}

qreal Flow::roomWith(const Furniture& furniture) const
{
    return m_body.height() - furniture.head.height() - furniture.foot.height();
}

qreal Flow::tallest() const
{
    return bottom() - m_body.top() - std::max(m_furniture.head.height(), m_furniture.continuedHead.height());
}

void Flow::addLeading(Block block, qreal gap)
{
    if (m_leading.height() <= 0)
        m_leadingGap = gap;
    m_leading = stack({std::move(m_leading), std::move(block)}, gap);
}

void Flow::add(Block block, qreal gap)
{
    if (m_leading.height() > 0) {
        block = stack({std::exchange(m_leading, {}), std::move(block)}, gap);
        gap = m_leadingGap;
    }
    const qreal room = std::max(1.0, tallest() - m_repeated.height());
    if (const qreal ratio = std::min(room / block.height(), (width() + 1) / block.width()); ratio < 1 && block.paint)
        block = shrunk(std::move(block), ratio);

    if (m_y > m_top)
        m_y += gap;
    if (m_y + block.height() > bottom() + 0.5) {
        const int page = m_printout.pageCount();
        do
            nextColumn();
        while (m_printout.pageCount() == page && m_y + m_repeated.height() + block.height() > bottom());
        put(m_repeated);
    }
    put(std::move(block));
}

void Flow::put(Block block)
{
    const QPointF at(m_body.left() + m_column * (width() + gutter), m_y);
    m_y += block.height();
    m_printout.place(std::move(block), at);
}

Block pageHeading(const QString& title, const QString& aside, qreal width)
{
    return stack(
        {spread(fittedText(title, printFont(20, true), 13, width), fittedText(aside, printFont(12), 10, width), width),
         space(0, 4), rule(width, 1.4), space(0, 8)});
}

Furniture headedFurniture(const QString& title, const QString& aside, qreal width)
{
    return {pageHeading(title, aside, width), pageHeading(fill(Tr::tr("%1 (continued)"), title), aside, width)};
}

} // namespace battlesheet
