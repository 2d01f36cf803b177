#pragma once

#include "import/Table.h"

namespace battlesheet {

/// Longer than this, a line is not looked into.
constexpr qsizetype longestLine = 2'000;

/// Headings that are marked as such stand above all indented lines, by their level.
constexpr int headingMargin = -10;

/// A row for each line of a text, with Markdown's marks taken off. The rows of Markdown tables have their cells, and
/// every other row has one cell and a `LineStyle`.
Result<SourceTable> readLines(QStringView text);

bool hasMarkdownTable(QStringView text);

/// A sheet's rows as lines, each indented by the column that it starts in.
SourceTable asLines(SourceTable table);

} // namespace battlesheet
