#pragma once

#include "print/Printout.h"
#include "text/Language.h"

namespace battlesheet {

/// What stands on every page of a section.
struct Furniture {
    Block head;
    /// On its later pages.
    Block continuedHead;
    Block foot;
};

/// Pours blocks down the columns and pages of a printout. A block is never split.
class Flow {
public:
    explicit Flow(Printout& printout) : m_printout(printout), m_body(printout.body()) {}

    /// Begins a new page, in one column.
    void startSection(Furniture furniture = {});
    /// Divides the rest of the section.
    void startColumns(int columns);
    /// Goes on at the top of the next column, or page.
    void nextColumn();

    qreal pageWidth() const { return m_body.width(); }
    /// At the left of the page.
    qreal margin() const { return m_body.left(); }
    /// Of a column.
    qreal width() const;
    /// What a first page leaves free between its head and its foot.
    qreal roomWith(const Furniture& furniture) const;
    /// The tallest block that any page of this section can take.
    qreal tallest() const;
    /// The share of the page that is filled so far.
    qreal filled() const { return (m_y - m_body.top()) / m_body.height(); }

    /// `gap` is left above it, unless it comes first in its column.
    void add(Block block, qreal gap = 0);
    /// A block that is placed with the next one, so that no heading is left at the foot of a page.
    void addLeading(Block block, qreal gap = 0);
    /// Is put at the top of each new column until it is replaced: a table's header.
    void repeat(Block block) { m_repeated = std::move(block); }

private:
    void startPage(const Block& head);
    void put(Block block);
    qreal bottom() const { return m_body.bottom() - m_furniture.foot.height(); }

    Printout& m_printout;
    QRectF m_body;
    Furniture m_furniture;
    Block m_repeated;
    Block m_leading;
    qreal m_leadingGap = 0;
    int m_columns = 1;
    int m_column = 0;
    qreal m_top = 0;
    qreal m_y = 0;
};

/// A page's heading: what it holds at the left, whose it is at the right, and a rule.
Block pageHeading(const QString& title, const QString& aside, qreal width);
/// The heading of a page that is one side's own, with its colour. `asides` go at the right, a line each.
Block sideHeading(const QString& title, const QString& beneath, const QStringList& asides, const QColor& colour,
                  qreal width);
Furniture headedFurniture(const Language& language, const QString& title, const QString& aside, qreal width);

} // namespace battlesheet
