#pragma once

#include "forms/battle/BattleActions.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"

namespace battlesheet {

/// On a side's bar: says who throws and who chooses for it, and opens the menu that changes that.
class HabitButton : public FlatButton {
    Q_OBJECT

public:
    HabitButton(const Table& table, SideIndex side, const BattleActions& actions)
        : FlatButton(QString(), Look::OnColour)
    {
        setCompact(true);
        setMenu(actions.habitMenu(side));
        setPopupMode(InstantPopup);
        const auto refresh = [this, &table, side] {
            const Habit habit = table.habits().at(side.value);
            setText((habit.ownDice ? Tr::tr("own dice") : Tr::tr("app's dice")) + ", " +
                    (habit.ownChoices ? Tr::tr("owner picks") : Tr::tr("app picks")));
        };
        connect(&table, &Table::changed, this, refresh);
        refresh();
    }
};

} // namespace battlesheet
