#pragma once

#include "widgets/battle/BoardMarks.h"
#include "widgets/battle/CardGrid.h"

namespace battlesheet {

/// A side's cards under the mouse and the keys. It only reports what is clicked; `Board` joins two of them.
class ArmyView : public CardGrid {
    Q_OBJECT

public:
    ArmyView(BattleModel& model, SideIndex side, QWidget* parent = nullptr);

    void setMarks(const BoardMarks& marks);
    void reset() override;

signals:
    void unitClicked(battlesheet::UnitIndex unit);
    void boxClicked(battlesheet::UnitIndex unit, battlesheet::Box box);
    void trackClicked(battlesheet::UnitIndex unit, battlesheet::TrackSpot spot);
    void unitPointed(std::optional<battlesheet::UnitIndex> unit);
    void tokenPressed(battlesheet::TroopIndex troop);
    /// The arrow keys have run off the top or the bottom.
    void edgeReached();

protected:
    CardDelegate::Look lookOf(UnitIndex unit) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    std::optional<Box> boxAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const;
    std::optional<TrackSpot> spotAt(UnitIndex unit, QPoint point, Qt::KeyboardModifiers keys) const;
    bool takesMarks(UnitIndex unit, Qt::KeyboardModifiers keys) const;
    void point(std::optional<UnitIndex> unit, std::optional<Box> box, std::optional<TrackSpot> spot = std::nullopt);

    BoardMarks m_marks;
    std::optional<UnitIndex> m_pointedUnit;
    std::optional<Box> m_pointedBox;
    std::optional<TrackSpot> m_pointedSpot;
    /// The card that was last clicked, until the pointer leaves it. Only its boxes answer to a plain click, so that
    /// aiming at a card never marks it.
    std::optional<UnitIndex> m_armed;
    bool m_lastClickSelected = false;
};

} // namespace battlesheet
