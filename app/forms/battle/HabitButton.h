#pragma once

#include "forms/battle/BattleActions.h"
#include "text/Language.h"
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
            const Habit habit = seat.fights().habits().at(side.value);
            const QString dice = habit.ownDice ? local.tr("own dice") : local.tr("app's dice");
            setText(seat.battle().rules().plays == Systems()
                        ? dice
                        : dice + ", " + (habit.ownChoices ? local.tr("owner picks") : local.tr("app picks")));
        };
        connect(&seat.fights(), &OpenFights::habitsChanged, this, refresh);
        refresh();
    }
};

} // namespace battlesheet
