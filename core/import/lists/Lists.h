#pragma once

#include "import/ArmyImport.h"
#include "import/ListTree.h"

namespace battlesheet {

/// A row for each line of a text, with Markdown's marks taken off. The rows of Markdown tables have their cells, and
/// every other row has one cell and a `LineStyle`.
Result<SourceTable> readLines(QStringView text);
bool hasMarkdownTable(QStringView text);
/// A sheet's rows as lines, each indented by the column that it starts in.
SourceTable asLines(SourceTable table);
/// Whether any line gives stands, figures, men or points.
bool hasCountedLine(const SourceTable& lines);

/// Reads those of a sheet's rows that are lines of text.
Result<TablePlaces> readList(const ArmySheet& sheet, std::optional<BareMeasure> numbers, Glossary& glossary,
                             ListTree& tree);

} // namespace battlesheet
