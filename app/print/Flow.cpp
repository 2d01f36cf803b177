#include "print/Flow.h"

#include "text/Language.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal gutter = 22;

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
    block = shrunkInto(std::move(block), {width() + 1, room});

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

Block sideHeading(const QString& title, const QString& beneath, const QStringList& asides, const QColor& colour,
                  qreal width)
{
    constexpr qreal bar = 8;
    Blocks lines;
    for (const QString& aside : asides) {
        Block line = fittedText(aside, printFont(11), 9, width / 2);
        const QSizeF room(width / 2, line.height());
        lines.push_back(placed(std::move(line), room, Qt::AlignRight));
    }
    const qreal room = width / 2 - 3 * bar;
    Block names =
        stack({fittedText(title, printFont(19, true), 12, room), fittedText(beneath, printFont(12), 9, room)});
    const QSizeF size(bar, names.height());
    Block stripe = drawing(size, [size, colour](QPainter& painter) { painter.fillRect(QRectF({}, size), colour); });
    return spread(row({std::move(stripe), std::move(names)}, bar - 1), stack(std::move(lines)), width);
}

Furniture headedFurniture(const Language& language, const QString& title, const QString& aside, qreal width)
{
    return {pageHeading(title, aside, width), pageHeading(language.say("%1 (continued)", title), aside, width)};
}

} // namespace battlesheet
