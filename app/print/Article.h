#pragma once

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
    enum class Style { Plain, Item, Quote };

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
};

struct Figure {
    Chart chart;
    /// The same numbers, for a format that has no pictures.
    TextTable table;
};

using Passage = std::variant<Heading, Paragraph, TextTable, Figure>;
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
};

} // namespace battlesheet
