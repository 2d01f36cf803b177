#include "import/Table.h"

#include "formats/CsvWriter.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {

/// Leaves room for a heading and a total beside every unit.
constexpr std::size_t mostRows = 3 * limits::units + 100;

QString tidied(QString text)
{
    text = withPlainLineEnds(text).remove(u'\u200b').remove(u'\ufeff').remove(u'\u00ad');
    for (QChar& each : text) {
        if (each != u'\n' && (each.isSpace() || each.category() == QChar::Other_Control))
            each = u' ';
    }
    return unguarded(text.trimmed()).trimmed();
}

QString TableRow::joined(const QString& separator) const
{
    QStringList filled = cells;
    filled.removeAll(QString());
    return filled.join(separator);
}

qsizetype SourceTable::width() const
{
    qsizetype widest = 0;
    for (const TableRow& row : rows)
        widest = std::max(widest, row.cells.size());
    return widest;
}

Error TableBuilder::tooManyCells()
{
    return {local.say("The table is over the limit of %1 cells.", mostCells)};
}

Error TableBuilder::tooManyColumns()
{
    return {local.say("The table is over the limit of %1 columns.", mostColumns)};
}

Result<> TableBuilder::add(int row, qsizetype column, const QString& text, std::optional<CellTrouble> trouble)
{
    m_characters += text.size();
    if (m_characters > limits::fileBytes)
        return failure(local.say("The file is over the limit of %1 MB.", limits::fileBytes >> 20));
    const QString cell = text.isEmpty() ? text : tidied(text);
    if (cell.isEmpty())
        return {};
    if (column >= mostColumns)
        return failure(tooManyColumns().within(rowName(row)));
    if (m_table.rows.empty() || m_table.rows.back().number != row)
        m_table.rows.push_back({row, {}});
    if (m_table.rows.size() > mostRows)
        return failure(explain(local, {Reason::TooManyUnits}));

    if (trouble)
        m_table.rows.back().troubles[column] = *trouble;
    return set(m_table.rows.back(), column, cell);
}

TableRow* TableBuilder::rowNumbered(int number)
{
    return !m_table.rows.empty() && m_table.rows.back().number == number ? &m_table.rows.back() : nullptr;
}

Result<> TableBuilder::set(TableRow& row, qsizetype column, const QString& cell)
{
    m_cells += std::max<qsizetype>(1, column + 1 - row.cells.size());
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = cell;
    return m_cells > mostCells ? failure(tooManyCells()) : Result<>();
}

Result<SourceTable> TableBuilder::take(const std::vector<MergedCells>& merges)
{
    const auto isNumber = [](const QString& cell) {
        bool read = false;
        return cell.size() <= limits::nameLength && cell.toDouble(&read) >= 0 && read;
    };
    std::vector<TableRow>& rows = m_table.rows;
    for (const MergedCells& merge : merges) {
        const auto first = std::ranges::lower_bound(rows, merge.firstRow, {}, &TableRow::number);
        const QString text =
            first != rows.end() && first->number == merge.firstRow ? first->cell(merge.column) : QString();
        if (text.isEmpty() || text.size() > limits::nameLength)
            continue;
        for (auto row = first + 1; row != rows.end() && row->number <= merge.lastRow; ++row) {
            // With no strength of its own, it is only the second line of the unit above.
            const bool repeats =
                std::ranges::none_of(first->cells, isNumber) || std::ranges::any_of(row->cells, isNumber);
            if (repeats && isNumber(text))
                row->mergedNumbers[merge.column] = text;
            if (++m_cells > mostCells || (repeats && !isNumber(text) && !set(*row, merge.column, text)))
                return failure(tooManyCells());
        }
    }
    return std::exchange(m_table, {});
}

QString withPlainLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 60;
    return text.left(longest).simplified() + (text.size() > longest ? "…" : "");
}

QString rowName(int number)
{
    return local.say("Row %1", QString::number(number));
}

QString columnLetters(qsizetype column)
{
    return (column >= 26 ? columnLetters(column / 26 - 1) : QString()) +
           QChar(static_cast<char16_t>(u'A' + column % 26));
}

} // namespace battlesheet
