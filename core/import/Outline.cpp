#include "import/Outline.h"

#include "import/Counts.h"
#include "import/Lines.h"

#include <algorithm>

namespace battlesheet {

Result<ArmySheet> readOutline(QStringView text)
{
    return readLines(text).map(
        [](SourceTable&& lines) { return hasCountedLine(lines) ? sheetOfLines(std::move(lines)) : ArmySheet(); });
}

ArmySheet sheetOfLines(SourceTable lines)
{
    for (TableRow& row : lines.rows) {
        if (!row.line) {
            row.cells = {row.joined(" | ")};
            row.line = {.isAside = true};
        }
    }
    return {std::move(lines), {std::nullopt, {Column::Unused}}};
}

bool hasCountedLine(const SourceTable& lines)
{
    return std::ranges::any_of(
        lines.rows, [](const TableRow& row) { return row.line && !row.line->isAside && givesStrength(row.cell(0)); });
}

} // namespace battlesheet
