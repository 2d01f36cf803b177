#include "models/battle/OpenFightsModel.h"

#include "render/Text.h"
#include "text/FightView.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>

namespace battlesheet {

OpenFightsModel::OpenFightsModel(const OpenFights& fights, QObject* parent)
    : QAbstractTableModel(parent), m_fights(fights)
{
    for (const auto& [id, fight] : fights.open())
        m_rows.push_back(rowFor(id));
    connect(&fights, &OpenFights::opened, this, &OpenFightsModel::add);
    connect(&fights, &OpenFights::changed, this, &OpenFightsModel::update);
    connect(&fights, &OpenFights::finished, this, &OpenFightsModel::remove);
    connect(&fights, &OpenFights::dropped, this, &OpenFightsModel::remove);
}

OpenFightsModel::Row OpenFightsModel::rowFor(ActionId id) const
{
    const WorkedFight& fight = *m_fights.find(id);
    const FightView view = viewOf(local, fight, m_fights.session().history());
    const auto& by = fight.draft.by;
    return {id, by ? dotted({view.shortTitle, display(by->name)}) : view.shortTitle, view.waitsFor, view.notices,
            view.number};
}

int OpenFightsModel::rowOf(ActionId id) const
{
    const auto found = std::ranges::find(m_rows, id, &Row::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void OpenFightsModel::add(ActionId id)
{
    const auto row = static_cast<int>(std::ranges::lower_bound(m_rows, id, {}, &Row::id) - m_rows.begin());
    beginInsertRows({}, row, row);
    m_rows.insert(m_rows.begin() + row, rowFor(id));
    endInsertRows();
}

void OpenFightsModel::update(ActionId id)
{
    const int row = rowOf(id);
    m_rows.at(row) = rowFor(id);
    emit dataChanged(index(row, Title), index(row, WaitsFor));
}

void OpenFightsModel::remove(ActionId id)
{
    const int row = rowOf(id);
    beginRemoveRows({}, row, row);
    m_rows.erase(m_rows.begin() + row);
    endRemoveRows();
}

int OpenFightsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int OpenFightsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant OpenFightsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows.at(index.row());
    if (role == Qt::DisplayRole && index.column() == Title)
        return row.title + (row.notices.isEmpty() ? "" : "  ⚠");
    if (role == Qt::DisplayRole && index.column() == Number)
        return row.number > 0 ? local.display(row.number) : QString();
    if (role == Qt::DisplayRole)
        return row.waitsFor;
    if (role == Qt::ToolTipRole && !row.notices.isEmpty())
        return plainTip(row.notices.join(u'\n'));
    if (role == Qt::TextAlignmentRole && index.column() == WaitsFor)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return {};
}

} // namespace battlesheet
