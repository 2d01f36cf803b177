#pragma once

#include "battle/Entry.h"
#include "battle/Refusal.h"
#include "battle/UnitView.h"

// What a side may know when sheets are hidden. This file decides it for actions and for the battle as a whole, and
// `UnitView` for what is shown of one unit.

namespace battlesheet {

/// Who knows of an action when sheets are hidden.
struct Audience {
    /// It happens on the table, in everyone's sight.
    bool isEveryone = true;
    /// Otherwise this side does, and with none only the umpire.
    std::optional<SideIndex> side;

    bool includes(Viewer viewer) const { return isEveryone || !viewer.confinedTo || viewer.confinedTo == side; }
};

Audience audienceOf(const Battle& battle, const Action& action, const std::optional<Author>& by);

inline bool isKnownTo(const Battle& battle, const Entry& entry, Viewer viewer)
{
    return !viewer.confinedTo || audienceOf(battle, entry.action, entry.by).includes(viewer);
}

/// The action with only the effects that the viewer may know. Nothing if he would not know of it at all.
std::optional<Entry> seenBy(const Battle& battle, const Entry& entry, Viewer viewer);

/// The battle as far as the viewer can see it. The enemy's sheets are blank and his late units are not there, so no
/// list of choices and no refusal that is worked out on it can give either away.
Battle seenBy(const Battle& battle, Viewer viewer);

/// Whether only the enemy's hidden sheet can say if he may fire in this action. To try it would then be to ask him.
bool dependsOnHiddenBan(const Battle& battle, const Action& action, Viewer viewer);

} // namespace battlesheet
