#pragma once

#include "render/Theme.h"
#include "rules/Sheet.h"
#include "text/Language.h"

#include <QFontMetricsF>
#include <QList>
#include <QRectF>

class QPainter;

namespace battlesheet {

/// Where the boxes of a sheet go, on a card, on the large sheet or on paper. Sets that do not fit wrap to a new line.
struct SheetLayout {
    struct Room {
        QRectF area;
        qreal largestBox = 0;
        /// For the bands at the left of each line, and for "Set 1" under each Set. None means no labels.
        qreal bandWidth = 0;
        qreal captionHeight = 0;
        /// Boxes may be this much wider than they are high.
        qreal widest = 1;
    };

    /// The largest boxes that fit, in whole units so that lines are sharp on screen.
    static SheetLayout fit(const Sheet& sheet, const Room& room);

    int sets = 0;
    int rows = 0;
    int setsPerLine = 1;
    /// The top left corner of the first Set's bounding square.
    QPointF origin;
    QSizeF box;
    qreal bandWidth = 0;
    qreal captionHeight = 0;
    /// On top of the usual gap between Sets, where there is room to spare.
    qreal extraGap = 0;

    int lines() const { return (sets + setsPerLine - 1) / setsPerLine; }
    qreal gap() const;
    QRectF setRect(int set) const;
    QRectF boxRect(Box which) const;
    /// With the labels.
    QRectF bounds() const;
    std::optional<Box> boxAt(QPointF point) const;
};

/// What the screen shows on top of a sheet while a player is choosing.
struct SheetMarks {
    std::vector<Box> offered;
    /// The boxes that a click would cross, or restore.
    std::vector<Box> preview;
    std::optional<Box> focus;

    bool operator==(const SheetMarks&) const = default;
};

void paintSheet(QPainter& painter, const Sheet& sheet, const SheetLayout& layout, const Theme& theme,
                const SheetMarks& marks = {});
/// The same, over a picture of the sheet with no cross.
void paintDamage(QPainter& painter, const Sheet& sheet, const SheetLayout& layout, const Theme& theme,
                 const SheetMarks& marks);
/// The bands and Set numbers, in the painter's font. `markedRow` is picked out.
void paintSheetLabels(const Language& language, QPainter& painter, const SheetShape& shape, const SheetLayout& layout,
                      const Theme& theme, int markedRow = 0);
/// The room that the widest band takes in a font.
qreal bandWidthOf(const Language& language, const SheetShape& shape, const QFont& font);

/// A cross in each of some boxes of one size.
void paintCrosses(QPainter& painter, QList<QRectF> boxes, const QColor& colour);

} // namespace battlesheet
