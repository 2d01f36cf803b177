#include "print/Block.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <memory>

namespace battlesheet {
namespace {

struct Part {
    Block block;
    QPointF at;
};

Block group(std::vector<Part> parts, QSizeF size)
{
    // Shared, so that copying a block never copies all that is inside it.
    return {size, [all = std::make_shared<const std::vector<Part>>(std::move(parts))](QPainter& painter, QPointF at) {
                for (const Part& part : *all) {
                    if (part.block.paint)
                        part.block.paint(painter, at + part.at);
                }
            }};
}

std::shared_ptr<QTextLayout> layOut(QString words, const QFont& font, qreal width)
{
    words.replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ').remove(u'\r');
    auto layout = std::make_shared<QTextLayout>(words.normalized(QString::NormalizationForm_C), shapedFor(font, words));
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(std::max(1.0, width));
    layout->endLayout();
    return layout;
}

qreal offset(qreal spare, bool toEnd, bool centred)
{
    return toEnd ? spare : centred ? spare / 2 : 0;
}

} // namespace

Blocks textLines(const QString& words, const QFont& font, qreal width, const QColor& colour)
{
    Blocks lines;
    if (words.isEmpty())
        return lines;
    const auto layout = layOut(words, font, width);
    for (int index = 0; index < layout->lineCount(); ++index) {
        const QTextLine line = layout->lineAt(index);
        lines.push_back({{line.naturalTextWidth(), std::max(line.ascent() + line.descent(), font.pixelSize() * 1.25)},
                         [layout, index, colour](QPainter& painter, QPointF at) {
                             painter.setPen(colour);
                             layout->lineAt(index).draw(&painter, at);
                         }});
    }
    return lines;
}

Block text(const QString& words, const QFont& font, qreal width, const QColor& colour)
{
    Blocks lines = textLines(words, font, width, colour);
    return lines.size() == 1 ? std::move(lines.front()) : stack(std::move(lines));
}

Block fittedText(const QString& words, const QFont& font, int smallest, qreal width)
{
    QFont tried = font;
    Blocks lines = textLines(words, tried, width);
    while (lines.size() > 1 && tried.pixelSize() > smallest) {
        tried.setPixelSize(tried.pixelSize() - 1);
        lines = textLines(words, tried, width);
    }
    return stack(std::move(lines));
}

Block drawing(QSizeF size, std::function<void(QPainter&)> paint)
{
    return {size, [atOrigin = std::move(paint)](QPainter& painter, QPointF at) {
                painter.translate(at);
                atOrigin(painter);
                painter.translate(-at);
            }};
}

Block space(qreal width, qreal height)
{
    return {{width, height}};
}

Block rule(qreal width, qreal thickness, const QColor& colour)
{
    const QSizeF size(width, thickness);
    return {size, [=](QPainter& painter, QPointF at) {
                painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(at + QPointF(0, thickness / 2), at + QPointF(width, thickness / 2));
            }};
}

Block stack(Blocks blocks, qreal gap)
{
    std::vector<Part> parts;
    QSizeF size(0, 0);
    for (Block& block : blocks) {
        if (block.height() <= 0)
            continue;
        const qreal top = parts.empty() ? 0 : size.height() + gap;
        size = {std::max(size.width(), block.width()), top + block.height()};
        parts.push_back({std::move(block), {0, top}});
    }
    return group(std::move(parts), size);
}

Block centredStack(Blocks blocks, qreal gap)
{
    qreal width = 0;
    for (const Block& block : blocks)
        width = std::max(width, block.width());
    for (Block& block : blocks) {
        const QSizeF size(width, block.height());
        block = placed(std::move(block), size, Qt::AlignHCenter);
    }
    return stack(std::move(blocks), gap);
}

Block row(Blocks blocks, qreal gap, Qt::Alignment alignment)
{
    QSizeF size(0, 0);
    for (const Block& block : blocks)
        size.setHeight(std::max(size.height(), block.height()));
    std::vector<Part> parts;
    for (Block& block : blocks) {
        if (block.width() <= 0)
            continue;
        const QPointF at(parts.empty() ? 0 : size.width() + gap,
                         offset(size.height() - block.height(), alignment.testFlag(Qt::AlignBottom),
                                alignment.testFlag(Qt::AlignVCenter)));
        size.setWidth(at.x() + block.width());
        parts.push_back({std::move(block), at});
    }
    return group(std::move(parts), size);
}

Block spread(Block left, Block right, qreal width)
{
    constexpr qreal leastGap = 12;
    const qreal gap = width - left.width() - right.width();
    if (gap < leastGap)
        return stack({std::move(left), std::move(right)}, 2);
    return row({std::move(left), space(gap, 0), std::move(right)});
}

std::vector<Blocks> inLines(Blocks blocks, qreal width, qreal gap)
{
    constexpr qreal slack = 0.01;
    std::vector<Blocks> lines;
    qreal used = 0;
    for (Block& block : blocks) {
        if (lines.empty() || used + block.width() > width + slack) {
            lines.emplace_back();
            used = 0;
        }
        used += block.width() + gap;
        lines.back().push_back(std::move(block));
    }
    return lines;
}

Blocks wrapped(Blocks blocks, qreal width, qreal gap, Qt::Alignment alignment)
{
    Blocks rows;
    for (Blocks& line : inLines(std::move(blocks), width, gap))
        rows.push_back(row(std::move(line), gap, alignment));
    return rows;
}

Block placed(Block block, QSizeF size, Qt::Alignment alignment)
{
    const QSizeF spare = size - block.size;
    const QPointF at(offset(spare.width(), alignment.testFlag(Qt::AlignRight), alignment.testFlag(Qt::AlignHCenter)),
                     offset(spare.height(), alignment.testFlag(Qt::AlignBottom), alignment.testFlag(Qt::AlignVCenter)));
    return group({{std::move(block), at}}, size);
}

Block padded(Block block, const QMarginsF& margins)
{
    const QSizeF size = block.size.grownBy(margins);
    return group({{std::move(block), {margins.left(), margins.top()}}}, size);
}

Block framed(Block block)
{
    const QSizeF size = block.size;
    Block frame{size, [size](QPainter& painter, QPointF at) {
                    painter.setPen(QPen(Qt::black, 1));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRoundedRect(QRectF(at, size).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
                }};
    return overlaid(std::move(frame), std::move(block));
}

Block overlaid(Block under, Block over)
{
    const QSizeF size = under.size;
    return group({{std::move(under)}, {std::move(over)}}, size);
}

Block shrunkInto(Block block, QSizeF room)
{
    if (!block.paint || (block.width() <= room.width() && block.height() <= room.height()))
        return block;
    const qreal ratio = std::min(room.width() / block.width(), room.height() / block.height());
    const QSizeF size = block.size * ratio;
    return {size, [paint = std::move(block.paint), ratio](QPainter& painter, QPointF at) {
                painter.save();
                painter.translate(at);
                painter.scale(ratio, ratio);
                paint(painter, {});
                painter.restore();
            }};
}

Block tickBox(Tick tick, Block written, qreal width)
{
    const QSizeF size(std::max(width, written.width()), smallestBox);
    Block box{size, [size, tick](QPainter& painter, QPointF at) {
                  const QRectF rect(at, size);
                  painter.setPen(
                      QPen(Qt::black, tick == Tick::Frame ? 2.2 : 0.9, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
                  painter.setBrush(Qt::NoBrush);
                  painter.drawRect(rect);
                  if (tick == Tick::Cross) {
                      const QRectF cross = rect.adjusted(4, 4, -4, -4);
                      painter.setPen(QPen(Qt::black, 1.6, Qt::SolidLine, Qt::RoundCap));
                      painter.drawLines(
                          {QLineF(cross.topLeft(), cross.bottomRight()), QLineF(cross.bottomLeft(), cross.topRight())});
                  } else if (tick == Tick::Dot) {
                      painter.setBrush(Qt::black);
                      painter.drawEllipse(rect.center(), 4, 4);
                  }
              }};
    return group({{placed(std::move(written), size, Qt::AlignCenter)}, {std::move(box)}}, size);
}

} // namespace battlesheet
