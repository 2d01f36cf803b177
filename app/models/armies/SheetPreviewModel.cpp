#include "models/armies/SheetPreviewModel.h"

#include "render/Text.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QFont>

#include <algorithm>

namespace battlesheet {

void SheetPreviewModel::setSheet(const ArmySheet* sheet)
{
    beginResetModel();
    m_sheet = sheet;
    m_isList = sheet && sheet->isList();
    m_remarks.clear();
    endResetModel();
}

void SheetPreviewModel::setRemarks(const std::vector<Remark>& remarks)
{
    m_remarks.clear();
    for (const Remark& remark : remarks) {
        if (remark.blocks || !m_remarks.contains(remark.row))
            m_remarks[remark.row] = remark;
    }
    if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

int SheetPreviewModel::rowWithNumber(int number) const
{
    const std::vector<TableRow>& rows = m_sheet->table.rows;
    return static_cast<int>(std::ranges::upper_bound(rows, number, {}, &TableRow::number) - rows.begin());
}

int SheetPreviewModel::rowCount(const QModelIndex& parent) const
{
    return m_sheet && !parent.isValid() ? static_cast<int>(m_sheet->table.rows.size()) + 1 : 0;
}

int SheetPreviewModel::columnCount(const QModelIndex& parent) const
{
    return m_sheet && !parent.isValid() ? static_cast<int>(m_sheet->layout.columns.size()) : 0;
}

QVariant SheetPreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return m_isList ? local.tr("As written") : columnLetters(section);
    if (section <= 0 || section >= rowCount())
        return QString();
    const int number = m_sheet->table.rows[section - 1].number;
    return QString::number(number) + (m_remarks.contains(number) ? u' ' + signOf(m_remarks[number]) : QString());
}

QVariant SheetPreviewModel::data(const QModelIndex& index, int role) const
{
    if (index.row() < 1)
        return {};
    const auto place = static_cast<std::size_t>(index.row() - 1);
    const TableRow& row = m_sheet->table.rows.at(place);
    constexpr int deepestShown = 24;
    const QString text = row.cell(index.column()).left(4 * limits::nameLength).simplified();
    if (role == Qt::DisplayRole)
        return QString(row.line ? std::clamp(2 * row.line->indent, 0, deepestShown) : 0, u' ') + text;
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return plainTip(m_remarks.contains(row.number) ? text + u'\n' + m_remarks[row.number].text : text);
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(m_sheet->layout.header == place || (row.line && row.line->isHeading));
    font.setItalic(!row.line && m_sheet->layout.columns.at(index.column()) == Column::Unused);
    return font;
}

QString signOf(const Remark& remark)
{
    return remark.blocks ? "⚠" : "•";
}

} // namespace battlesheet
