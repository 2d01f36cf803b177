#pragma once

#include "battle/Staging.h"
#include "render/Picture.h"
#include "render/chart/Chart.h"
#include "rules/Sheet.h"

#include <QList>
#include <QStringList>

#include <variant>
#include <vector>

// Running text with tables and charts, in no format yet. Every string is plain text, and each writer escapes it.

namespace battlesheet {

struct Heading {
    QString text;
    /// 1 or 2, under the article's title.
    int level = 1;
};

struct Paragraph {
    enum class Style { Plain, Item, Quote, Lead };

    QString text;
    Style style = Style::Plain;
};

struct TextTable {
    struct Row {
        QStringList cells;
        /// Drawn after the cells, under the header's last name, if it has any Sets.
        Sheet sheet;
        /// Its one cell heads the rows that follow.
        bool isGroup = false;
    };

    QStringList header;
    /// The columns from this one on hold numbers, and are set to the right.
    int firstNumber = 1;
    std::vector<Row> rows;

    void add(QStringList cells) { rows.push_back({std::move(cells)}); }
    void addGroup(const QString& name) { rows.push_back({{name}, {}, true}); }
    /// For a table with no sheets.
    void dropEmptyColumns();
};

struct Figure {
    Chart chart;
    /// The same numbers, to read or to copy.
    TextTable table;
};

/// A photograph or a map.
struct Illustration {
    PictureSource picture;
    /// Shown beneath it. It may be empty.
    QString caption;
    /// For a reader who cannot see it.
    QString description;
};

using Passage = std::variant<Heading, Paragraph, TextTable, Figure, Illustration>;
using Passages = std::vector<Passage>;

inline bool isItem(const Passage& passage)
{
    const auto* paragraph = std::get_if<Paragraph>(&passage);
    return paragraph && paragraph->style == Paragraph::Style::Item;
}

struct Article {
    QString title;
    QString subtitle;
    Passages passages;
    /// Under the subtitle: when it was played, and by whom.
    QStringList byline;
    /// Its language's code.
    QString language;
};

} // namespace battlesheet
