#pragma once

#include "forms/battle/BattleActions.h"

#include <QWidget>

namespace battlesheet {

class FightList;
class Label;
class UnitSheet;

/// The selected unit's large sheet and roster, with the buttons that act on it.
class UnitPanel : public QWidget {
    Q_OBJECT

public:
    UnitPanel(Seat& seat, const BattleActions& actions, QWidget* parent = nullptr);

    FightList& fights() const { return *m_fights; }
    void focusSheet();
    void refresh();

private:
    Seat& m_seat;
    UnitSheet* m_sheet;
    Label* m_officers;
    FightList* m_fights = nullptr;
};

} // namespace battlesheet
