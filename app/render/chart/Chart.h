#pragma once

#include "text/Language.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <vector>

namespace battlesheet {

/// Series differ in dash, marker and fill as well as in colour, by their place in the chart.
struct Series {
    struct Spread {
        double low = 0;
        double high = 0;
    };

    QString name;
    /// Invalid for the colour of the text.
    QColor colour;
    /// For bars, x is the category's place, from 0.
    std::vector<QPointF> points;
    /// Lines only: a shaded band round the line. Empty, or one for each point.
    std::vector<Spread> spread;
};

/// A labelled rule across a chart of lines: a limit, or a place worth noting.
struct Guide {
    /// Horizontal at a value of y, or vertical at a value of x.
    Qt::Orientation orientation = Qt::Horizontal;
    double value = 0;
    QString label;
    QColor colour;
};

/// A row of a grid. One with no values heads those after it.
struct GridRow {
    QString name;
    /// Beside the name, where there is room.
    QString aside;
    /// The series whose colour it has.
    std::size_t series = 0;
    /// One for each category.
    std::vector<int> values;
    int total = 0;
};

/// What a chart shows. `ChartLayout` draws it, on the screen, on paper and in a report.
struct Chart {
    enum class Kind {
        Lines,
        /// A row for each category, with a bar for each series.
        Bars,
        /// A row for each category: the first series runs to the right of the axis, and the second to the left.
        OpposedBars,
        /// A column for each category, with cells that darken with their values. The series are the columns' totals.
        Grid,
    };

    Kind kind = Kind::Lines;
    QString title;
    /// Names what `x` is. Bars have their categories instead.
    QString xTitle;
    QString valueTitle;
    std::vector<Series> series;
    std::vector<Guide> guides;
    QStringList categories;
    /// The label at a whole value of x, where it is not the number. An empty one leaves the tick bare.
    std::function<QString(int)> xLabel;
    /// The values are counts, so no tick falls between two whole numbers.
    bool wholeValues = false;
    std::vector<GridRow> rows;
    /// For its numbers.
    Language language;
};

} // namespace battlesheet
