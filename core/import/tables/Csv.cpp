#include "import/Table.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

qsizetype endOfCell(QStringView text, qsizetype at, QChar separator)
{
    while (at < text.size() && text[at] != separator && text[at] != u'\n')
        ++at;
    return at;
}

/// A spreadsheet's clipboard leaves a lone quotation mark bare, and so do people who type.
bool startsWithDitto(QStringView text, QChar separator)
{
    return endOfCell(text, 0, separator) == 1 &&
           (separator == u'\t' || !text.mid(endOfCell(text, 1, u'"')).startsWith(u'"'));
}

/// Takes the first cell off the text. Nothing if it opens a quote that is never closed.
std::optional<QString> takeCell(QStringView& text, QChar separator)
{
    while (!text.isEmpty() && text[0].isSpace() && text[0] != separator && text[0] != u'\n')
        text = text.sliced(1);
    qsizetype closed = 0;
    for (bool isOpen = text.startsWith(u'"') && !startsWithDitto(text, separator); isOpen;
         isOpen = text.mid(closed).startsWith(u'"')) {
        closed = text.indexOf(u'"', closed + 1) + 1;
        if (closed == 0)
            return std::nullopt;
    }
    const QStringView cell = text.first(endOfCell(text, closed, separator));
    text = text.sliced(cell.size());
    if (closed > 0 && cell.sliced(closed).trimmed().isEmpty())
        return cell.sliced(1, closed - 2).toString().replace("\"\"", "\"");
    // A name such as "Old Guard" Grenadiers is pasted with its quotes as typed. Across lines, a stray quote would
    // swallow rows.
    return cell.contains(u'\n') ? std::nullopt : std::optional(cell.toString());
}

} // namespace

Result<SourceTable> readCsv(QStringView text, QChar separator)
{
    const QString unified = withPlainLineEnds(text.toString());
    TableBuilder table;
    int row = 1;
    qsizetype column = 0;
    for (QStringView rest = unified; !rest.isEmpty(); rest = rest.mid(1)) {
        const auto cell = takeCell(rest, separator);
        if (!cell)
            return failure(local.tr("A quotation mark is opened and not closed."), rowName(row));
        if (const auto added = table.add(row, column, *cell); !added)
            return failure(added.error());
        column = rest.startsWith(separator) ? column + 1 : 0;
        row += int{column == 0};
    }
    return table.take();
}

} // namespace battlesheet
