#pragma once

#include "widgets/battle/ArmyView.h"
#include "widgets/battle/ObjectivesBar.h"
#include "widgets/battle/SideBar.h"

namespace battlesheet {

/// Both armies, each under its side's bar, with one current unit between them. Officers are dragged across it.
class Board : public QWidget {
    Q_OBJECT

public:
    explicit Board(BattleModel& model, QWidget* parent = nullptr);

    ArmyView& army(SideIndex side) const { return *m_armies.at(side.value); }
    SideBar& bar(SideIndex side) const { return *m_bars.at(side.value); }

    std::optional<UnitIndex> current() const { return m_current; }
    /// Scrolls to it. This emits nothing.
    void setCurrent(std::optional<UnitIndex> unit);
    void setMarks(const BoardMarks& marks);
    void setZoom(double zoom);
    /// Gives the keyboard to the army with the current unit.
    void focusCurrent();

signals:
    /// By a click, or by Enter.
    void unitClicked(battlesheet::UnitIndex unit);
    /// By the arrow keys.
    void currentMoved(battlesheet::UnitIndex unit);
    void unitPointed(std::optional<battlesheet::UnitIndex> unit);
    void boxClicked(battlesheet::UnitIndex unit, battlesheet::Box box);
    void trackClicked(battlesheet::UnitIndex unit, battlesheet::TrackSpot spot);
    void officerHeldOver(battlesheet::Post from, std::optional<battlesheet::Post> to, QPoint globalPoint);
    void officerDropped(battlesheet::Post from, battlesheet::Post to);
    void holdWanted(const battlesheet::Hold& hold);
    void menuWanted(std::optional<battlesheet::UnitIndex> unit, battlesheet::TroopIndex troop, QPoint globalPoint);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void wire(SideIndex side);
    void shareHeight();
    void pickUp(Post from);
    std::optional<Post> dropPostAt(QPoint globalPoint) const;
    void showDropPost(std::optional<Post> post);
    void crossOver(SideIndex from);

    BattleModel& m_model;
    std::array<SideBar*, 2> m_bars{};
    std::array<ArmyView*, 2> m_armies{};
    /// Null in a battle that has none.
    ObjectivesBar* m_objectives = nullptr;
    std::optional<UnitIndex> m_current;
    std::optional<Post> m_dragged;
    bool m_readOnly = false;
};

} // namespace battlesheet
