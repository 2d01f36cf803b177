#pragma once

#include "forms/battle/BattleActions.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"

namespace battlesheet {

/// On a side's bar: says who throws and who chooses for it, and opens the menu that changes that.
class HabitButton : public FlatButton {
    Q_OBJECT

public:
    HabitButton(const Seat& seat, SideIndex side, const BattleActions& actions) : FlatButton(QString(), Look::OnColour)
    {
        setCompact(true);
        setMenu(actions.habitMenu(side));
        setPopupMode(InstantPopup);
        const auto refresh = [this, &seat, side] {
            const Habit habit = seat.exchanges().habits().at(side.value);
            setText((habit.ownDice ? Tr::tr("own dice") : Tr::tr("app's dice")) + ", " +
                    (habit.ownChoices ? Tr::tr("owner picks") : Tr::tr("app picks")));
        };
        connect(&seat.exchanges(), &OpenExchanges::habitsChanged, this, refresh);
        refresh();
    }
};

} // namespace battlesheet
