#pragma once

#include "battle/Battle.h"

#include <QAbstractItemModel>

namespace battlesheet {

/// One moment of a battle as a tree of sides, troops and units. Play and replay both show it.
class BattleModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit BattleModel(Battle battle, QObject* parent = nullptr);

    const Battle& battle() const { return m_battle; }
    /// Announces only the rows that differ, so one click repaints one card.
    void setBattle(Battle battle);

    QModelIndex indexOf(SideIndex side) const;
    QModelIndex indexOf(TroopIndex troop) const;
    QModelIndex indexOf(UnitIndex unit) const;
    std::optional<TroopIndex> troopAt(const QModelIndex& index) const;
    std::optional<UnitIndex> unitAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// After the rows have been announced.
    void battleChanged();

private:
    Battle m_battle;
};

} // namespace battlesheet
