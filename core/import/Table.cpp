#include "import/Table.h"

#include "formats/CsvWriter.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>
#include <utility>

namespace battlesheet {
namespace {

/// Leaves room for a heading and a total beside every unit.
constexpr std::size_t mostRows = 3 * limits::units + 100;

/// Takes out what web pages and other systems leave unseen in text, so that names which look alike are alike.
QString tidied(QString text)
{
    text.replace("\r\n", "\n").replace(u'\r', u'\n').remove(u'\u200b').remove(u'\ufeff').remove(u'\u00ad');
    for (QChar& each : text) {
        if (each != u'\n' && (each.isSpace() || each.category() == QChar::Other_Control))
            each = u' ';
    }
    return unguarded(text.trimmed()).trimmed();
}

} // namespace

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
    return {fill(Tr::tr("The table is over the limit of %1 cells."), mostCells)};
}

Error TableBuilder::tooManyColumns()
{
    return {fill(Tr::tr("The table is over the limit of %1 columns."), mostColumns)};
}

Result<> TableBuilder::add(int row, qsizetype column, const QString& text, std::optional<CellTrouble> trouble)
{
    m_characters += text.size();
    if (m_characters > limits::fileBytes)
        return failure(fill(Tr::tr("The file is over the limit of %1 MB."), limits::fileBytes >> 20));
    const QString cell = text.isEmpty() ? text : tidied(text);
    if (cell.isEmpty())
        return {};
    if (column >= mostColumns)
        return failure(tooManyColumns().within(rowName(row)));
    if (std::exchange(m_rowEnded, false) || m_table.rows.empty() || m_table.rows.back().number != row)
        m_table.rows.push_back({row, {}});
    if (m_table.rows.size() > mostRows)
        return failure(explain({Reason::TooManyUnits}));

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
    return count(std::max<qsizetype>(1, column + 1 - row.cells.size())).map([&] {
        row.cells.resize(std::max(row.cells.size(), column + 1));
        row.cells[column] = cell;
    });
}

Result<> TableBuilder::count(qsizetype cells)
{
    m_cells += cells;
    return m_cells > mostCells ? failure(tooManyCells()) : Result<>();
}

SourceTable TableBuilder::take()
{
    return std::exchange(m_table, {});
}

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 60;
    return text.left(longest).simplified() + (text.size() > longest ? "…" : "");
}

QString rowName(int number)
{
    return fill(Tr::tr("Row %1"), QString::number(number));
}

QString columnLetters(qsizetype column)
{
    return (column >= 26 ? columnLetters(column / 26 - 1) : QString()) +
           QChar(static_cast<char16_t>(u'A' + column % 26));
}

} // namespace battlesheet
