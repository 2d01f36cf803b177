#include "models/odds/OddsArticle.h"

#include "text/Language.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// A wider table goes on beneath itself.
constexpr qsizetype mostColumns = 9;

TextTable columnsFrom(const OddsTable& odds, qsizetype first)
{
    const qsizetype end = std::min(first + mostColumns, odds.columns.size());
    // All columns are set as text, which spreads them evenly over the page.
    TextTable table{.header = {odds.corner}, .firstNumber = static_cast<int>(end - first) + 1};
    for (qsizetype column = first; column < end; ++column)
        table.header.append(odds.columns[column].title);
    for (qsizetype row = 0; row < odds.rows.size(); ++row) {
        QStringList cells{odds.rows[row].title};
        for (qsizetype column = first; column < end; ++column) {
            const OddsTable::Cell& cell = odds.cell(row, column);
            const QString detail = QString(cell.detail).replace(u' ', QChar::Nbsp);
            cells.append((cell.mark + cell.text + u'\n' + detail).trimmed());
        }
        table.add(cells);
    }
    return table;
}

} // namespace

Article articleOf(const QString& title, const std::vector<OddsTable>& tables)
{
    Article article{.title = local.say("%1: %2", local.tr("Odds"), title), .passages = {Paragraph{legendOf(tables)}}};
    for (const OddsTable& odds : tables) {
        article.passages.emplace_back(Heading{odds.rulesName});
        article.passages.emplace_back(Heading{odds.caption, 2});
        if (odds.chart)
            article.passages.emplace_back(Figure{*odds.chart});
        for (qsizetype first = 0; first < odds.columns.size(); first += mostColumns)
            article.passages.emplace_back(columnsFrom(odds, first));
    }
    return article;
}

} // namespace battlesheet
