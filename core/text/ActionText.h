#pragma once

#include "battle/Battle.h"
#include "history/History.h"
#include "text/Language.h"

// The log holds no prose, so a battle played in one language reads in another. `battle` supplies the names, and may
// be any moment at or after the action.

namespace battlesheet {

/// What was asked: "A1 Archers fires on G3 Heavy horse", or with ids alone "A1 fires on G3".
enum class Naming { Full, IdsOnly };
QString actionText(const Language& language, const Battle& battle, const Action& action, Naming naming = Naming::Full);
/// What an undo or redo is about.
QString stepText(const Language& language, const Battle& battle, const Step& step);
/// "D1 is removed (routed)"
QString removalText(const Language& language, const QString& unit, const std::string& reason);

} // namespace battlesheet
