#pragma once

#include "models/battle/BattleModel.h"
#include "widgets/battle/ArmyLayout.h"
#include "widgets/battle/BoardMarks.h"
#include "widgets/battle/CardDelegate.h"
#include "widgets/common/AccessibleParts.h"

#include <QAbstractItemView>

namespace battlesheet {

/// One side's troops as columns of cards. It only reports what is clicked; `Board` joins two of them.
class ArmyView : public QAbstractItemView, public AccessibleParts {
    Q_OBJECT

public:
    /// Hides the frame shape of that name.
    using Box = battlesheet::Box;

    ArmyView(BattleModel& model, SideIndex side, QWidget* parent = nullptr);

    void setZoom(double zoom);
    void setMarks(const BoardMarks& marks);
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
    void unitClicked(battlesheet::UnitIndex unit);
    void boxClicked(battlesheet::UnitIndex unit, battlesheet::Box box);
    void trackClicked(battlesheet::UnitIndex unit, battlesheet::TrackSpot spot);
    void unitPointed(std::optional<battlesheet::UnitIndex> unit);
    void tokenPressed(battlesheet::TroopIndex troop);
    /// The arrow keys have run off the top or the bottom.
    void edgeReached();
    void heightNeededChanged();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*flags*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return {}; }
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// A troop that is still to come is folded, unless the selected unit is in it.
    std::vector<ArmyLayout::Troop> troopsShown() const;
    void refold();
    ArmyLayout layoutFor(QSize room) const;
    QFont cardFont() const;
    QModelIndex indexOf(ArmyLayout::Spot spot) const;
    std::optional<Box> boxAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const;
    std::optional<TrackSpot> spotAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const;
    bool takesMarks(UnitIndex unit, Qt::KeyboardModifiers keys) const;
    CardLayout layoutOf(UnitIndex unit) const;
    void point(std::optional<UnitIndex> unit, std::optional<Box> box, std::optional<TrackSpot> spot = std::nullopt);
    void updateUnit(std::optional<UnitIndex> unit);
    CardDelegate::Look lookOf(UnitIndex unit) const;

    BattleModel& m_model;
    SideIndex m_side;
    CardDelegate* m_cards;
    ArmyLayout m_layout;
    /// As they are laid out.
    std::vector<ArmyLayout::Troop> m_troops;
    double m_zoom = 1;
    double m_roominess = 1;
    BoardMarks m_marks;
    std::optional<UnitIndex> m_pointedUnit;
    std::optional<Box> m_pointedBox;
    std::optional<TrackSpot> m_pointedSpot;
    /// The card that was last clicked, until the pointer leaves it. Only its boxes answer to a plain click, so that
    /// aiming at a card never marks it.
    std::optional<UnitIndex> m_armed;
    bool m_lastClickSelected = false;
    std::optional<TroopIndex> m_dropTarget;
};

} // namespace battlesheet
