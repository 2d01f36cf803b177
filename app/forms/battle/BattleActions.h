#pragma once

#include "session/Seat.h"

#include <QAction>

class QMenu;

namespace battlesheet {

/// Everything that can be done to the battle from a menu, a button or a shortcut, kept enabled and named.
class BattleActions : public QObject {
    Q_OBJECT

public:
    BattleActions(Seat& seat, QWidget* page);

    QList<QMenu*> menus() const { return m_menus; }
    QMenu* unitMenu() const { return m_unitMenu; }
    QMenu* troopMenu() const { return m_troopMenu; }
    QMenu* habitMenu(SideIndex side) const { return m_habitMenus.at(side.value); }

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* endHalfBound = nullptr;
    QAction* phones = nullptr;
    QAction* moveAll = nullptr;
    QAction* rallyAll = nullptr;
    QAction* officerIn = nullptr;
    QAction* officerOut = nullptr;
    QAction* figureOff = nullptr;
    QAction* figureBack = nullptr;
    QAction* standOff = nullptr;
    QAction* standBack = nullptr;
    /// In the rule set's order. Each is checked while the selected unit, or its troop, bears the marker.
    std::vector<QAction*> markers;
    /// Those that the rule set plays.
    std::vector<std::pair<Verb, QAction*>> verbs;
    /// Those that are offered, by their places in the rule set.
    std::vector<std::pair<int, QAction*>> procedures;
    /// Takes the selected unit off the table, or brings it back.
    QMenu* removal = nullptr;

signals:
    void typingWanted(const QString& start);
    void scoreboardWanted();
    void phonesWanted();
    void playersWanted();
    void libraryUnitsWanted();
    void boardWanted();
    void sheetWanted();

private:
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                 std::function<void()> act);
    /// An action that is enabled only while `enabled` holds.
    QAction* when(QAction* action, std::function<bool()> enabled);
    void addEditMenu();
    void addBattleMenu();
    void addHabitMenu(QMenu* parent, SideIndex side);
    void addScenarioActions(QMenu* menu);
    void addFightMenus(QMenu* parent);
    void listFights();
    void addUnitMenu();
    void addMarkers(QMenu* menu);
    void addProcedures(QMenu* menu);
    void addRemoval(QMenu* parent);
    void showOrder(QAction* action, const Order& order);
    void addTroopMenu();
    void refresh();

    const Battle& battle() const { return m_seat.battle(); }
    UnitIndex unit() const { return m_seat.selected(); }
    Post post() const { return battle().postOf(battle().unit(unit()).troop); }

    Seat& m_seat;
    QWidget* m_page;
    QList<QMenu*> m_menus;
    QMenu* m_openMenu = nullptr;
    QMenu* m_closedMenu = nullptr;
    std::array<QAction*, 9> m_fights{};
    QMenu* m_unitMenu = nullptr;
    QMenu* m_troopMenu = nullptr;
    std::array<QMenu*, 2> m_habitMenus{};
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace battlesheet
