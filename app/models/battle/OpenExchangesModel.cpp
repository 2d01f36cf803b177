#include "models/battle/OpenExchangesModel.h"

#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/ExchangeView.h"

#include <algorithm>

namespace battlesheet {

OpenExchangesModel::OpenExchangesModel(const OpenExchanges& exchanges, QObject* parent)
    : QAbstractTableModel(parent), m_exchanges(exchanges)
{
    for (const auto& [id, exchange] : exchanges.open())
        m_rows.push_back(rowFor(id));
    connect(&exchanges, &OpenExchanges::opened, this, &OpenExchangesModel::add);
    connect(&exchanges, &OpenExchanges::changed, this, &OpenExchangesModel::update);
    connect(&exchanges, &OpenExchanges::finished, this, &OpenExchangesModel::remove);
    connect(&exchanges, &OpenExchanges::dropped, this, &OpenExchangesModel::remove);
}

OpenExchangesModel::Row OpenExchangesModel::rowFor(ExchangeId id) const
{
    const WorkedExchange& exchange = *m_exchanges.find(id);
    const ExchangeView view = viewOf(ownLanguage(), exchange, m_exchanges.session().history());
    const auto& by = exchange.draft.by;
    return {id, view.shortTitle, by ? view.waitsFor + " · " + display(by->name) : view.waitsFor, view.notices};
}

int OpenExchangesModel::rowOf(ExchangeId id) const
{
    const auto found = std::ranges::find(m_rows, id, &Row::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void OpenExchangesModel::add(ExchangeId id)
{
    const auto row = static_cast<int>(std::ranges::lower_bound(m_rows, id, {}, &Row::id) - m_rows.begin());
    beginInsertRows({}, row, row);
    m_rows.insert(m_rows.begin() + row, rowFor(id));
    endInsertRows();
    renumber();
}

void OpenExchangesModel::update(ExchangeId id)
{
    const int row = rowOf(id);
    m_rows.at(row) = rowFor(id);
    emit dataChanged(index(row, Title), index(row, WaitsFor));
}

void OpenExchangesModel::remove(ExchangeId id)
{
    const int row = rowOf(id);
    beginRemoveRows({}, row, row);
    m_rows.erase(m_rows.begin() + row);
    endRemoveRows();
    renumber();
}

void OpenExchangesModel::renumber()
{
    if (!m_rows.empty())
        emit dataChanged(index(0, Number), index(rowCount() - 1, Number));
}

int OpenExchangesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int OpenExchangesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant OpenExchangesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows.at(index.row());
    if (role == Qt::DisplayRole && index.column() == Title)
        return row.title + (row.notices.isEmpty() ? "" : "  ⚠");
    if (role == Qt::DisplayRole && index.column() == Number)
        return display(index.row() + 1);
    if (role == Qt::DisplayRole)
        return row.waitsFor;
    if (role == Qt::ToolTipRole && !row.notices.isEmpty())
        return plainTip(row.notices.join(u'\n'));
    if (role == Qt::TextAlignmentRole && index.column() == WaitsFor)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return {};
}

} // namespace battlesheet
