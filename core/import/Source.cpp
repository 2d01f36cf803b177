#include "import/Source.h"

#include "formats/Files.h"
#include "import/Csv.h"
#include "import/Outline.h"
#include "import/Repeats.h"
#include "import/Vocabulary.h"
#include "import/Workbook.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QDir>

#include <algorithm>

namespace battlesheet {
namespace {

ArmySheet sheetOf(SourceTable table)
{
    ColumnLayout layout = findLayout(table);
    if (!layout.isLiteral())
        fillDittos(table);
    return {std::move(table), std::move(layout)};
}

/// The start of a text as a table, to judge a separator by. A fault further down must not hide the header.
ArmySheet headOf(QStringView text, QChar separator)
{
    for (qsizetype length = std::min<qsizetype>(text.size(), 1 << 13); length > 0; length = length * 3 / 4) {
        if (auto table = readCsv(text.first(length), separator))
            return sheetOf(std::move(*table));
    }
    return {};
}

/// How well a separator serves: by the header that it gives, or else by how many rows it splits.
std::pair<int, std::ptrdiff_t> meritOf(const ArmySheet& head)
{
    return {head.layout.score(),
            std::ranges::count_if(head.table.rows, [](const TableRow& row) { return row.cells.size() > 1; })};
}

Result<ArmySheet> readText(const QString& text)
{
    QChar separator;
    std::pair<int, std::ptrdiff_t> best{-1, 0};
    for (const QChar candidate : QStringView(u"\t;,|")) {
        if (const auto merit = meritOf(headOf(text, candidate)); merit > best) {
            best = merit;
            separator = candidate;
        }
    }
    if (best.first < 2) {
        if (auto outline = readOutline(text); !outline || !outline->table.rows.empty())
            return outline;
    }
    return readCsv(text, separator).map(sheetOf);
}

} // namespace

Remark skipped(int row, const QString& content)
{
    constexpr qsizetype longest = 60;
    const QString start = content.left(longest).simplified() + (content.size() > longest ? "…" : "");
    return {row, fill(Tr::tr("Skipped, as it is not a unit: “%1”."), start)};
}

Result<std::vector<ArmySheet>> readSheets(const QByteArray& bytes)
{
    if (bytes.size() > limits::fileBytes)
        return failure(fill(Tr::tr("The file is over the limit of %1 MB."), limits::fileBytes >> 20));
    // Workbooks from before 2007, and newer ones with a password.
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("%PDF"))
        return failure(Tr::tr("This kind of file cannot be read. Save it as XLSX or CSV, without a password."));

    std::vector<ArmySheet> sheets;
    if (isZipped(bytes)) {
        auto tables = readWorkbook(bytes);
        if (!tables)
            return failure(tables.error());
        for (SourceTable& table : *tables)
            sheets.push_back(sheetOf(std::move(table)));
    } else {
        auto sheet = decodeText(bytes).and_then(readText);
        if (!sheet)
            return failure(sheet.error());
        if (!sheet->table.rows.empty())
            sheets.push_back(std::move(*sheet));
    }
    if (sheets.empty())
        return failure(Tr::tr("There is nothing to import: it is empty."));
    return sheets;
}

Result<std::vector<ArmySheet>> readSheetsFile(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return readSheets(bytes).map_error(
            [&](const Error& error) { return error.within(QDir::toNativeSeparators(path)); });
    });
}

std::optional<std::size_t> findColumn(ArmySheet& sheet, const QString& title)
{
    ColumnLayout& layout = sheet.layout;
    const QString key = nameKey(title);
    const auto findIn = [&](std::size_t row) -> std::optional<std::size_t> {
        const QStringList& cells = sheet.table.rows[row].cells;
        const auto found = std::ranges::find(cells, key, nameKey);
        return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
    };
    if (const auto column = layout.header ? findIn(*layout.header) : std::nullopt)
        return column;
    for (std::size_t column = 0; column < layout.columns.size(); ++column) {
        if (columnLetters(column) == key)
            return column;
    }
    for (std::size_t row = 0; !layout.header && !key.isEmpty() && row < sheet.table.rows.size(); ++row) {
        if (const auto column = findIn(row)) {
            layout = layoutWithHeader(sheet.table, row);
            return column;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> sheetsWithUnits(const std::vector<ArmySheet>& sheets)
{
    std::vector<std::size_t> found;
    int best = 1;
    for (std::size_t at = 0; at < sheets.size(); ++at) {
        const ColumnLayout& layout = sheets[at].layout;
        const bool hasRows = sheets[at].table.rows.size() > layout.header.value_or(0) + 1;
        // A price list or a key to the types has some of these columns, but an order of battle has the most.
        const int merit = int{layout.has(Column::Unit) || layout.has(Column::Regiment)} +
                          int{layout.has(Column::Type)} + int{layout.hasStrength()};
        if (!hasRows || merit < best)
            continue;
        if (merit > best)
            found.clear();
        best = merit;
        found.push_back(at);
    }
    return found;
}

} // namespace battlesheet
