#pragma once

#include "session/Seat.h"

#include <QWidget>

class QMenu;

namespace battlesheet {

class FlatButton;
class Label;

/// The selected unit's counters with those of its troop and side, who has harmed it, and the way to remove it.
class ByHandPanel : public QWidget {
public:
    ByHandPanel(Seat& seat, QMenu* removal, QWidget* parent = nullptr);

    /// The published games have no use for it, and keep removal in a menu.
    static bool isOfUse(const RuleSet& rules) { return rules.plays == Systems() || !rules.counters.empty(); }

private:
    QLayout* makeCounter(int counter);
    void listEnemies();
    void refresh();

    Seat& m_seat;
    std::vector<Label*> m_values;
    FlatButton* m_dealer;
};

} // namespace battlesheet
