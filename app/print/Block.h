#pragma once

#include "render/Text.h"

#include <functional>
#include <vector>

class QPainter;

// A page is built of blocks: measured first, so that pages can be counted, and painted only when they are wanted.
// All lengths are in page units of 1/96 inch, whatever the device.

namespace battlesheet {

constexpr qreal pageUnitsAnInch = 96;
constexpr qreal millimetre = pageUnitsAnInch / 25.4;
/// Just over 5 mm: the least that a pencil can cross.
constexpr qreal smallestBox = 19;

struct Block {
    QSizeF size{0, 0};
    /// Paints it with its top left corner at a point. An empty block is only space.
    std::function<void(QPainter&, QPointF)> paint;

    qreal width() const { return size.width(); }
    qreal height() const { return size.height(); }
};

using Blocks = std::vector<Block>;

/// Plain text, wrapped to a width, and no wider than it needs.
Block text(const QString& words, const QFont& font, qreal width, const QColor& colour = Qt::black);
/// The same, a block for each line, so that it can run over a page break.
Blocks textLines(const QString& words, const QFont& font, qreal width, const QColor& colour = Qt::black);
/// A name, which shrinks to `smallest` to stay on one line, and wraps if that is not enough. It is never cut short.
Block fittedText(const QString& words, const QFont& font, int smallest, qreal width);

/// Something that was laid out at the origin.
Block drawing(QSizeF size, std::function<void(QPainter&)> paint);
Block space(qreal width, qreal height);
Block rule(qreal width, qreal thickness = 1, const QColor& colour = Qt::black);
/// One under another. Blocks of no height take no gap.
Block stack(Blocks blocks, qreal gap = 0);
/// The same, each in the middle of the widest.
Block centredStack(Blocks blocks, qreal gap = 0);
/// Side by side. Blocks of no width take no gap.
Block row(Blocks blocks, qreal gap = 0, Qt::Alignment alignment = Qt::AlignVCenter);
/// At the two ends of a width if both fit, and else one under the other.
Block spread(Block left, Block right, qreal width);
/// Shared out into lines no wider than `width`.
std::vector<Blocks> inLines(Blocks blocks, qreal width, qreal gap = 0);
/// In rows no wider than `width`.
Blocks wrapped(Blocks blocks, qreal width, qreal gap, Qt::Alignment alignment = Qt::AlignVCenter);
/// Placed in a larger size.
Block placed(Block block, QSizeF size, Qt::Alignment alignment);
Block padded(Block block, const QMarginsF& margins);
Block framed(Block block);
/// One on top of another, whose size it has.
Block overlaid(Block under, Block over);
/// Scaled down if it is larger than the room: the last resort.
Block shrunkInto(Block block, QSizeF room);

enum class Tick { None, Cross, Dot, Frame };
/// A box for a pencil, with anything already written in it.
Block tickBox(Tick tick, Block written = {}, qreal width = smallestBox);

} // namespace battlesheet
