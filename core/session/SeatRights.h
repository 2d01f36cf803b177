#pragma once

#include "battle/Entry.h"
#include "battle/UnitView.h"
#include "history/ExchangeDraft.h"
#include "history/History.h"

namespace battlesheet {

// What a player who sits on one side may do. The umpire, at the laptop, may do anything.

/// An action that names nobody whom the battle knows is let through, for the rules to refuse by name.
bool mayPlay(const Battle& battle, SideIndex side, const Action& action, Viewer viewer);
/// Whether a throw or a choice is that side's own to make in this action.
bool isOwnAnswer(const Battle& battle, SideIndex side, const Action& action, const Answer& answer);

/// The place in the log of the last action that a seat entered.
std::optional<int> lastActionBy(const History& history, int seat);
/// What is to follow the actions before `index`, once that one is taken out. Nothing if any later one would then end
/// differently.
std::optional<Entries> withoutAction(const History& history, int index, std::int64_t seed);

} // namespace battlesheet
