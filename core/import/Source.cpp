#include "import/Source.h"

#include "formats/Encodings.h"
#include "formats/Files.h"
#include "import/Counts.h"
#include "import/builders/Builders.h"
#include "import/lists/Lists.h"
#include "import/tables/TableReader.h"
#include "import/tables/Workbook.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

/// Tells a file that holds no text by how it begins.
std::optional<ForeignFile> foreignKindOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return ForeignFile::OtherWorkbook;
    return bytes.startsWith("%PDF") || bytes.startsWith("{\\rtf") ? std::optional(ForeignFile::Document) : std::nullopt;
}

/// Any rows of cells among the lines are set aside.
ArmySheet sheetOfLines(SourceTable lines)
{
    for (TableRow& row : lines.rows) {
        row.cells = {row.joined(" | ")};
        row.line = row.line.value_or(LineStyle{.isAside = true});
    }
    return {std::move(lines), {std::nullopt, {Column::Unused}}};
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
    const bool isHeaded = head.layout.header && (head.layout.header == 0 || head.splitRows() > 0) &&
                          bareHeaders(head.table.rows[*head.layout.header]) > int{isProse};
    return isHeaded || (!isProse && head.splitRows() * 2 > std::ssize(head.table.rows));
}

Result<ArmySheet> readText(const QString& text, std::optional<TextForm> form)
{
    static const QRegularExpression page(R"(\A(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|meta|table|div)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression data(R"(\A(<\?xml|<[\w:]+(\s+[\w:]+=["'][^<]*)?>\s*<\w|\[?\s*\{\s*"[^"]*"\s*:))");
    // A declaration may name an encoding that the text no longer has.
    static const QRegularExpression declaration(R"(\A\s*<\?xml[^>]*>)");
    const QString start = QStringView(text).trimmed().left(1'000).toString();
    if (start.contains(page))
        return failure(cannotRead(ForeignFile::WebPage));
    if (start.contains(data))
        return (start.startsWith(u'<') ? readRosterXml(QString(text).remove(declaration).toUtf8())
                                       : readBuilderJson(text.toUtf8()))
            .and_then(sheetOfBuilderFile);
    if (form == TextForm::List)
        return readLines(text).map(sheetOfLines);

    TextHead head = headOf(text, u'\t');
    for (const QChar separator : QStringView(u";,|")) {
        if (TextHead other = headOf(text, separator); other.merit() > head.merit())
            head = std::move(other);
    }
    const bool isTable = form == TextForm::Table || hasSureHeader(head.table, head.layout);
    const bool isMarkdown = (head.separator == u'|' || !isTable) && hasMarkdownTable(text);
    if (isTable && !isMarkdown)
        return readCsv(text, head.separator).and_then(sheetOfCells);
    return readLines(text).and_then([&](SourceTable&& lines) -> Result<ArmySheet> {
        if (isMarkdown ? findLayout(lines).score() == 0 && hasCountedLine(lines)
                       : hasCountedLine(lines) || !looksLikeTable(text, head))
            return sheetOfLines(std::move(lines));
        return isMarkdown ? sheetOfCells(std::move(lines)) : readCsv(text, head.separator).and_then(sheetOfCells);
    });
}

std::vector<ArmySheet> unlessEmpty(ArmySheet&& sheet)
{
    return sheet.table.rows.empty() ? std::vector<ArmySheet>() : std::vector{std::move(sheet)};
}

Result<std::vector<ArmySheet>> sheetsOfZip(const QByteArray& bytes)
{
    auto archive = Archive::open(bytes);
    if (!archive)
        return failure(archive.error());
    if (const QString roster = archive->partEndingIn(".ros"); !roster.isEmpty())
        return archive->read(roster).and_then(readRosterXml).and_then(sheetOfBuilderFile).map(unlessEmpty);
    auto tables = readWorkbook(*archive);
    if (!tables)
        return failure(tables.error());
    std::vector<ArmySheet> sheets;
    for (SourceTable& table : *tables) {
        // A list may have been typed into a spreadsheet, a line to a row.
        const bool isList = !hasSureHeader(table, findLayout(table)) && hasCountedLine(asLines(table));
        auto sheet = isList ? sheetOfLines(asLines(table)) : sheetOfCells(std::move(table));
        if (!sheet)
            return failure(sheet.error());
        sheets.push_back(std::move(*sheet));
    }
    return sheets;
}

} // namespace

Error cannotRead(ForeignFile kind)
{
    switch (kind) {
    case ForeignFile::Document:
        return {local.tr("This is a document, which cannot be read. Open it, copy the list and paste it.") + u' ' +
                howToWriteALine()};
    case ForeignFile::WebPage:
        return {local.tr("This is a web page's HTML. Open it in a browser, copy the list and paste it.") + u' ' +
                howToWriteALine()};
    case ForeignFile::ProgramData:
        return {local.tr("This XML or JSON is not from BattleScribe, New Recruit or Old World Builder. Export the list "
                         "as plain text.")};
    case ForeignFile::OtherWorkbook: break;
    }
    return {local.tr("This kind of file cannot be read. Save it as XLSX or CSV, without a password.")};
}

QString howToWriteALine()
{
    return local.tr("Write each unit on a line of its own, with its stands, figures or men: “1st Foot - 4 bases light "
                    "infantry”.");
}

QString Remark::message() const
{
    const Error placed{text, row == 0 ? QString() : rowName(row)};
    return (sheetName.isEmpty() ? placed : placed.within(sheetName)).message();
}

bool ArmySheet::isList() const
{
    return std::ranges::all_of(table.rows, [](const TableRow& row) { return row.line.has_value(); });
}

QString ArmySheet::headerOf(qsizetype column) const
{
    return layout.header ? table.rows[*layout.header].cell(column).left(limits::nameLength).simplified() : QString();
}

const LineCorrection& ArmySheet::correctionOf(int row) const
{
    static const LineCorrection none;
    const auto found = corrections.find(row);
    return found == corrections.end() ? none : found->second;
}

Result<std::vector<ArmySheet>> readSheets(const QByteArray& bytes, const ReadingOptions& options)
{
    if (bytes.size() > limits::fileBytes)
        return failure(local.say("The file is over the limit of %1 MB.", limits::fileBytes >> 20));
    if (const auto foreign = foreignKindOf(bytes))
        return failure(cannotRead(*foreign));
    auto sheets = isZipped(bytes)
                      ? sheetsOfZip(bytes)
                      : (options.encoding.isEmpty() ? decodeText(bytes) : decodeTextAs(bytes, options.encoding))
                            .and_then([&](const QString& text) { return readText(text, options.form); })
                            .map(unlessEmpty);
    if (sheets && sheets->empty())
        return failure(local.tr("There is nothing to import: it is empty."));
    return sheets;
}

bool needsEncoding(const QByteArray& bytes)
{
    return !isZipped(bytes) && !foreignKindOf(bytes) && !bytes.contains('\0') && !bytes.isValidUtf8();
}

std::optional<std::size_t> findColumn(ArmySheet& sheet, const QString& title)
{
    const std::vector<TableRow>& rows = sheet.table.rows;
    const auto isTitle = [key = nameKey(title)](const QString& cell) { return !key.isEmpty() && nameKey(cell) == key; };
    std::optional<std::size_t> lettered;
    for (qsizetype column = 0; column < std::ssize(sheet.layout.columns); ++column) {
        if (isTitle(sheet.headerOf(column)))
            return column;
        lettered = isTitle(columnLetters(column)) ? column : lettered;
    }
    const auto row =
        std::ranges::find_if(rows, [&](const TableRow& it) { return std::ranges::any_of(it.cells, isTitle); });
    if (lettered || sheet.layout.header || row == rows.end())
        return lettered;
    sheet.layout = layoutWithHeader(sheet.table, row - rows.begin(), sheet.table.width());
    return std::ranges::find_if(row->cells, isTitle) - row->cells.begin();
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
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < sheets.size(); ++at) {
        const int merit = meritOf(sheets[at]);
        if (merit > best)
            found.clear();
        if (best = std::max(best, merit); merit == best)
            found.push_back(at);
    }
    return found;
}

} // namespace battlesheet
