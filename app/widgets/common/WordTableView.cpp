#include "widgets/common/WordTableView.h"

#include "widgets/common/TableCopying.h"

#include <QHeaderView>

namespace battlesheet {

WordTableView::WordTableView(const QString& name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 4 / 3);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setMaximumSectionSize(70 * fontMetrics().averageCharWidth());
    offerCopying(this);
}

void WordTableView::setRows(const QList<QStringList>& rows)
{
    setRowCount(static_cast<int>(std::max<qsizetype>(0, rows.size() - 1)));
    setColumnCount(static_cast<int>(rows.value(0).size()));
    setHorizontalHeaderLabels(rows.value(0));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(rows[row + 1].value(column)));
    }
    resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, columnWidth(column) + fontMetrics().height());
}

void WordTableView::fitHeight()
{
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
}

} // namespace battlesheet
