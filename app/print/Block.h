#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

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

/// Unhinted and sized in page units, so that text measures the same on the screen, in a PDF and on a printer.
QFont printFont(int size, bool bold = false);

/// Plain text, wrapped to a width, and no wider than it needs.
Block text(const QString& words, const QFont& font, qreal width, const QColor& colour = Qt::black);
/// The same, a block for each line, so that it can run over a page break.
Blocks textLines(const QString& words, const QFont& font, qreal width, const QColor& colour = Qt::black);
/// A name, which shrinks to `smallest` to stay on one line, and wraps if that is not enough. It is never cut short.
Block fittedText(const QString& words, const QFont& font, int smallest, qreal width);

Block space(qreal width, qreal height);
Block rule(qreal width, qreal thickness = 1, const QColor& colour = Qt::black);
/// One under another. Blocks of no height take no gap.
Block stack(Blocks blocks, qreal gap = 0);
/// Side by side. Blocks of no width take no gap.
Block row(Blocks blocks, qreal gap = 0, Qt::Alignment alignment = Qt::AlignVCenter);
/// At the two ends of a width if both fit, and else one under the other.
Block spread(Block left, Block right, qreal width);
/// In rows no wider than `width`.
Blocks wrapped(Blocks blocks, qreal width, qreal gap, Qt::Alignment alignment = Qt::AlignVCenter);
/// Placed in a larger size.
Block placed(Block block, QSizeF size, Qt::Alignment alignment);
Block padded(Block block, const QMarginsF& margins);
Block framed(Block block);

enum class Tick { None, Cross, Dot };
/// A box for a pencil, with anything already written in it.
Block tickBox(Tick tick, Block written = {}, qreal width = smallestBox);

} // namespace battlesheet
