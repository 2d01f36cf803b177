#include "models/battle/BattleModel.h"

#include "battle/Conditions.h"
#include "render/Text.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"

namespace battlesheet {
namespace {

// An index's internal id names its parent: the root, one of the two sides, or a troop.
constexpr quintptr underRoot = 0;
constexpr quintptr underSide = 1;
constexpr quintptr underTroop = 3;

template <class Item>
int rowOf(const std::vector<Item>& items, Item item)
{
    return static_cast<int>(std::ranges::find(items, item) - items.begin());
}

} // namespace

BattleModel::BattleModel(Battle battle, QObject* parent) : QAbstractItemModel(parent), m_battle(std::move(battle)) {}

void BattleModel::setBattle(Battle battle)
{
    if ((&battle.order() != &m_battle.order() && battle.order() != m_battle.order()) ||
        battle.rules().options != m_battle.rules().options) {
        beginResetModel();
        m_battle = std::move(battle);
        endResetModel();
        emit battleChanged();
        return;
    }

    const Battle before = std::exchange(m_battle, std::move(battle));
    for (TroopIndex troop; troop.value < m_battle.troopCount(); ++troop.value) {
        const auto hasChanged = [&](UnitIndex unit) { return before.state(unit) != m_battle.state(unit); };
        const bool mayBreak =
            !m_battle.rules().breaks.empty() && std::ranges::any_of(m_battle.troop(troop).units, hasChanged);
        if (before.state(troop) != m_battle.state(troop) || before.dueIn(troop) != m_battle.dueIn(troop) ||
            (mayBreak && isBroken(before, troop) != isBroken(m_battle, troop)))
            emit dataChanged(indexOf(troop), indexOf(troop));
        // A troop's Officers and markers are part of its units' morale.
        const bool moraleChanged = before.state(troop).officers != m_battle.state(troop).officers ||
                                   before.state(troop).markers != m_battle.state(troop).markers;
        for (const UnitIndex unit : m_battle.troop(troop).units) {
            if (moraleChanged || hasChanged(unit))
                emit dataChanged(indexOf(unit), indexOf(unit));
        }
    }
    emit battleChanged();
}

QModelIndex BattleModel::indexOf(SideIndex side) const
{
    return createIndex(side.value, 0, underRoot);
}

QModelIndex BattleModel::indexOf(TroopIndex troop) const
{
    const SideIndex side = m_battle.troop(troop).side;
    return createIndex(troop.value - m_battle.side(side).troops.front().value, 0, underSide + side.value);
}

QModelIndex BattleModel::indexOf(UnitIndex unit) const
{
    const TroopIndex troop = m_battle.unit(unit).troop;
    return createIndex(rowOf(m_battle.troop(troop).units, unit), 0, underTroop + troop.value);
}

std::optional<TroopIndex> BattleModel::troopAt(const QModelIndex& index) const
{
    if (!index.isValid() || index.internalId() < underSide || index.internalId() >= underTroop)
        return std::nullopt;
    return m_battle.side({static_cast<int>(index.internalId() - underSide)}).troops.at(index.row());
}

std::optional<UnitIndex> BattleModel::unitAt(const QModelIndex& index) const
{
    if (!index.isValid() || index.internalId() < underTroop)
        return std::nullopt;
    return m_battle.troop({static_cast<int>(index.internalId() - underTroop)}).units.at(index.row());
}

QModelIndex BattleModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (!parent.isValid())
        return createIndex(row, 0, underRoot);
    const auto troop = troopAt(parent);
    return createIndex(row, 0, troop ? underTroop + troop->value : underSide + parent.row());
}

QModelIndex BattleModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || child.internalId() == underRoot)
        return {};
    if (child.internalId() < underTroop)
        return indexOf(SideIndex{static_cast<int>(child.internalId() - underSide)});
    return indexOf(TroopIndex{static_cast<int>(child.internalId() - underTroop)});
}

int BattleModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(bothSides.size());
    if (parent.internalId() == underRoot)
        return static_cast<int>(m_battle.side({parent.row()}).troops.size());
    const auto troop = troopAt(parent);
    return troop ? static_cast<int>(m_battle.troop(*troop).units.size()) : 0;
}

int BattleModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant BattleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    QString text;
    if (const auto unit = unitAt(index))
        text = role == Qt::DisplayRole ? unitName(m_battle, *unit) : describe(local, viewOf(m_battle, *unit));
    else if (const auto troop = troopAt(index))
        text = role == Qt::DisplayRole ? labelWithinSide(m_battle, *troop)
                                       : describe(local, m_battle, viewOf(m_battle, *troop));
    else
        text = display(m_battle.side({index.row()}).name);
    return role == Qt::ToolTipRole ? plainTip(text) : text;
}

Qt::ItemFlags BattleModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return index.internalId() >= underTroop ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled;
}

} // namespace battlesheet
