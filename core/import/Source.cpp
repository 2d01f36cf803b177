#include "import/Source.h"

#include "formats/Encodings.h"
#include "formats/Files.h"
#include "import/Counts.h"
#include "import/Csv.h"
#include "import/ForeignFiles.h"
#include "import/LaterTables.h"
#include "import/Lines.h"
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

/// A spreadsheet that is saved as text keeps only the look of its errors and dates.
void markTroubles(SourceTable& table)
{
    for (TableRow& row : table.rows) {
        for (qsizetype column = 0; column < row.cells.size() && !row.line; ++column) {
            if (isSpreadsheetError(row.cells[column]))
                row.troubles[column] = CellTrouble::Error;
            else if (isShortDate(row.cells[column]))
                row.troubles[column] = CellTrouble::Date;
        }
    }
}

Result<ArmySheet> sheetOfCells(SourceTable table)
{
    ColumnLayout layout = findLayout(table);
    if (const auto joined = joinLaterTables(table, layout); !joined)
        return failure(joined.error());
    if (!layout.isLiteral()) {
        fillDittos(table);
        markTroubles(table);
    }
    return ArmySheet{std::move(table), std::move(layout)};
}

/// The start of a text as a table, to judge a separator by.
struct TextHead {
    QChar separator;
    SourceTable table;
    ColumnLayout layout;

    std::ptrdiff_t splitRows() const
    {
        return std::ranges::count_if(table.rows, [](const TableRow& row) { return row.filledCells() > 1; });
    }
    /// How well the separator serves: by the header that it gives, or else by how many rows it splits.
    std::pair<int, std::ptrdiff_t> merit() const { return {layout.score(), splitRows()}; }
};

TextHead headOf(QStringView text, QChar separator)
{
    // A fault further down must not hide the header.
    for (qsizetype length = std::min<qsizetype>(text.size(), 1 << 13); length > 0; length = length * 3 / 4) {
        if (const auto table = readCsv(text.first(length), separator))
            return {separator, *table, findLayout(*table)};
    }
    return {separator};
}

/// A line such as "Brigade Alder (two regiments, one battery)" has a header's words too, but among others.
bool hasSureHeader(const SourceTable& table, const ColumnLayout& layout)
{
    if (layout.score() < 2)
        return false;
    const TableRow& header = table.rows[*layout.header];
    return bareHeaders(header) > 1 ||
           (std::ranges::none_of(header.cells, givesStrength) && (layout.hasStrength() || layout.has(Column::Type)));
}

/// For a text with no sure header and no line that gives a strength. A list has a space after its commas.
bool looksLikeTable(QStringView text, const TextHead& head)
{
    const QStringView start = text.left(1 << 13);
    const bool isProse = head.separator == u',' && start.count(u", ") * 2 > start.count(u',');
    const bool isHeaded = head.layout.header && bareHeaders(head.table.rows[*head.layout.header]) > 0;
    return isHeaded || (!isProse && head.splitRows() * 2 > std::ssize(head.table.rows));
}

Result<ArmySheet> readMarkdown(SourceTable lines)
{
    if (findLayout(lines).score() == 0 && hasCountedLine(lines))
        return sheetOfLines(std::move(lines));
    return sheetOfCells(std::move(lines));
}

Result<ArmySheet> readText(const QString& text, std::optional<TextForm> form)
{
    if (const auto foreign = foreignKindOf(QStringView(text)))
        return failure(cannotRead(*foreign));
    if (form == TextForm::List)
        return readLines(text).map(sheetOfLines);

    TextHead head = headOf(text, u'\t');
    for (const QChar separator : QStringView(u";,|")) {
        if (TextHead other = headOf(text, separator); other.merit() > head.merit())
            head = std::move(other);
    }
    const bool isTable = form == TextForm::Table || hasSureHeader(head.table, head.layout);
    if ((head.separator == u'|' || !isTable) && hasMarkdownTable(text))
        return readLines(text).and_then(readMarkdown);
    if (!isTable) {
        auto lines = readLines(text);
        if (!lines || hasCountedLine(*lines) || !looksLikeTable(text, head))
            return std::move(lines).map(sheetOfLines);
    }
    return readCsv(text, head.separator).and_then(sheetOfCells);
}

/// A list may have been typed into a spreadsheet, a line to a row.
Result<ArmySheet> readWorksheet(SourceTable table)
{
    if (!hasSureHeader(table, findLayout(table))) {
        if (SourceTable lines = asLines(table); hasCountedLine(lines))
            return sheetOfLines(std::move(lines));
    }
    return sheetOfCells(std::move(table));
}

Result<std::vector<ArmySheet>> sheetsOfWorkbook(const QByteArray& bytes)
{
    auto tables = readWorkbook(bytes);
    if (!tables)
        return failure(tables.error());
    std::vector<ArmySheet> sheets;
    for (SourceTable& table : *tables) {
        auto sheet = readWorksheet(std::move(table));
        if (!sheet)
            return failure(sheet.error());
        sheets.push_back(std::move(*sheet));
    }
    return sheets;
}

Result<std::vector<ArmySheet>> sheetsOfText(const QByteArray& bytes, const ReadingOptions& options)
{
    const bool isNamed = !options.encoding.isEmpty();
    auto sheet =
        (isNamed ? decodeTextAs(bytes, options.encoding) : decodeText(bytes)).and_then([&](const QString& text) {
            return readText(text, options.form);
        });
    if (!sheet)
        return failure(sheet.error());
    if (sheet->table.rows.empty())
        return std::vector<ArmySheet>();
    if (!isNamed && !isUnicode(bytes)) {
        sheet->remarks.push_back({0, fill(Tr::tr("The text is not UTF-8, so it is read as %1. If letters look wrong, "
                                                 "choose another encoding."),
                                          usualCodePage())});
    }
    return std::vector{std::move(*sheet)};
}

} // namespace

QString Remark::message() const
{
    const Error placed{text, row == 0 ? QString() : rowName(row)};
    return (sheetName.isEmpty() ? placed : placed.within(sheetName)).message();
}

Remark skipped(int row, const QString& content)
{
    return {row, fill(Tr::tr("Skipped, as it is not a unit: “%1”."), shortened(content))};
}

bool ArmySheet::isList() const
{
    return std::ranges::all_of(table.rows, [](const TableRow& row) { return row.line.has_value(); });
}

const LineCorrection& ArmySheet::correctionOf(int row) const
{
    static const LineCorrection none;
    const auto found = corrections.find(row);
    return found == corrections.end() ? none : found->second;
}

Result<std::vector<ArmySheet>> readSheets(const QByteArray& bytes)
{
    return readSheetsWith(bytes, {});
}

Result<std::vector<ArmySheet>> readSheetsWith(const QByteArray& bytes, const ReadingOptions& options)
{
    if (bytes.size() > limits::fileBytes)
        return failure(fill(Tr::tr("The file is over the limit of %1 MB."), limits::fileBytes >> 20));
    if (const auto foreign = foreignKindOf(bytes))
        return failure(cannotRead(*foreign));
    auto sheets = isZipped(bytes) ? sheetsOfWorkbook(bytes) : sheetsOfText(bytes, options);
    if (sheets && sheets->empty())
        return failure(Tr::tr("There is nothing to import: it is empty."));
    return sheets;
}

Result<std::vector<ArmySheet>> readSheetsFile(const QString& path, const ReadingOptions& options)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return readSheetsWith(bytes, options).map_error([&](const Error& error) {
            return error.within(QDir::toNativeSeparators(path));
        });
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
    // A price list or a key to the types has some of these columns, but an order of battle has the most.
    const auto meritOf = [](const ArmySheet& sheet) {
        const ColumnLayout& layout = sheet.layout;
        if (sheet.isList())
            return 1;
        if (sheet.table.rows.size() <= layout.header.value_or(0) + 1)
            return 0;
        const bool named = layout.has(Column::Unit) || layout.has(Column::Regiment);
        const bool counted = layout.has(Column::Stands) || layout.has(Column::Figures);
        return named && counted ? 3 : int{named} + int{layout.has(Column::Type)} + int{layout.hasStrength()};
    };
    int best = 1;
    for (const ArmySheet& sheet : sheets)
        best = std::max(best, meritOf(sheet));
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < sheets.size(); ++at) {
        if (meritOf(sheets[at]) == best)
            found.push_back(at);
    }
    return found;
}

} // namespace battlesheet
