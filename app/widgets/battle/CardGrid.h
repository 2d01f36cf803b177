#pragma once

#include "models/battle/BattleModel.h"
#include "widgets/battle/ArmyLayout.h"
#include "widgets/battle/CardDelegate.h"
#include "widgets/common/AccessibleParts.h"

#include <QAbstractItemView>

namespace battlesheet {

/// One side's troops as columns of cards: where each is, and how it is painted. `ArmyView` adds the mouse and keys.
class CardGrid : public QAbstractItemView, public AccessibleParts {
    Q_OBJECT

public:
    /// Hides the frame shape of that name.
    using Box = battlesheet::Box;

    CardGrid(BattleModel& model, SideIndex side, QWidget* parent = nullptr);

    void setZoom(double zoom);
    /// The troop that an Officer is being held over.
    void setDropTarget(std::optional<TroopIndex> troop);

    // In the viewport.
    QRect boxRect(UnitIndex unit, Box box) const;
    QRect trackRect(UnitIndex unit, TrackSpot spot) const;
    QRect tokensRect(TroopIndex troop) const;
    std::optional<TroopIndex> troopAt(QPoint point) const;
    /// The height that all its cards need at their smallest.
    int heightNeeded() const;

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;
    void reset() override;
    int partCount() const override;
    Part part(int index) const override;

signals:
    void heightNeededChanged();

protected:
    /// What is drawn on a card beside the unit itself.
    virtual CardDelegate::Look lookOf(UnitIndex unit) const = 0;

    const BattleModel& battleModel() const { return m_model; }
    SideIndex side() const { return m_side; }
    const CardShape& cardShape() const { return m_cards->shape(); }
    CardLayout layoutOf(UnitIndex unit) const;
    bool isFolded(const QModelIndex& troop) const { return m_troops.at(troop.row()).isFolded; }
    void updateUnit(std::optional<UnitIndex> unit);

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*flags*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return {}; }
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// A troop that is still to come is folded, unless the selected unit is in it.
    std::vector<ArmyLayout::Troop> troopsShown() const;
    void refold();
    ArmyLayout layoutFor(QSize room) const;
    QFont cardFont() const;
    QModelIndex indexOf(ArmyLayout::Spot spot) const;

    BattleModel& m_model;
    SideIndex m_side;
    CardDelegate* m_cards;
    ArmyLayout m_layout;
    /// As they are laid out.
    std::vector<ArmyLayout::Troop> m_troops;
    double m_zoom = 1;
    double m_roominess = 1;
    std::optional<TroopIndex> m_dropTarget;
};

} // namespace battlesheet
