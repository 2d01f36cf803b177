#pragma once

#include <QStringList>

// md4c is given one line at a time, since a list's indentation and line numbers mean more than they do in Markdown.

namespace battlesheet {

struct MarkdownLine {
    /// Without marks, and without the addresses of links.
    QString text;
    /// What was struck through. It is not in `text`.
    QString struck;
    /// 1 for "#", and 0 for a line that is no heading.
    int heading = 0;
    /// How many lists and quotations it is an item of.
    int nesting = 0;
    /// Its number in a numbered list.
    std::optional<int> number;
    /// All of it is bold or in italics.
    bool emphasised = true;
    /// For a row of a table.
    QStringList cells;
};

/// With a line of "=" or "-" beneath it, a line is a heading.
MarkdownLine readMarkdownLine(const QString& line, const QString& underline = {});

MarkdownLine readMarkdownRow(const QString& line);

} // namespace battlesheet
