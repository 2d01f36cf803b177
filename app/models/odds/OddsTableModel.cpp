#include "models/odds/OddsTableModel.h"

#include "render/Text.h"

namespace battlesheet {

void OddsTableModel::setTable(OddsTable table)
{
    // A table of the same shape keeps its scroll position while a number is tried up and down.
    if (table.cells.empty() || table.rows.size() != rowCount() || table.columns.size() != columnCount()) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    m_table = std::move(table);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int OddsTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int OddsTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant OddsTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    constexpr qsizetype longest = 28;
    constexpr qsizetype longestOnOneLine = 11;
    const QString title = (orientation == Qt::Horizontal ? m_table.columns : m_table.rows).value(section).title;
    if (role == Qt::AccessibleTextRole)
        return title;
    if (role == Qt::ToolTipRole)
        return plainTip(title);
    if (role != Qt::DisplayRole)
        return {};
    QString shown = title.size() > longest ? title.left(longest) + u'…' : title;
    if (const qsizetype space = shown.lastIndexOf(u' ');
        orientation == Qt::Horizontal && space > 0 && shown.size() > longestOnOneLine)
        shown[space] = u'\n';
    return shown;
}

QVariant OddsTableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? textOf(m_table.cell(index.row(), index.column())) : QVariant();
}

QString textOf(const OddsTable::Cell& cell)
{
    return (cell.mark + u' ' + cell.text + (cell.detail.isEmpty() ? QString() : " (" + cell.detail + u')')).trimmed();
}

} // namespace battlesheet
