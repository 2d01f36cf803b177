#pragma once

#include "battle/Phase.h"
#include "forms/battle/BattleActions.h"

#include <QWidget>

namespace battlesheet {

class FlatButton;

/// The phases of a half-bound, with the next one underlined. A click plays a phase that is one step.
class PhaseStrip : public QWidget {
    Q_OBJECT

public:
    PhaseStrip(Table& table, const BattleActions& actions, QWidget* parent = nullptr);

private:
    void refresh();

    Table& m_table;
    std::map<Phase, FlatButton*> m_buttons;
};

/// What a side does in a phase, and how.
QString phaseAdvice(const Battle& battle, Phase phase);

} // namespace battlesheet
