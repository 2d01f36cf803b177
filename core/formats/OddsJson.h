#pragma once

#include "analysis/Odds.h"

#include <QJsonObject>

namespace battlesheet {

/// The answer of the `odds` command to one action.
QJsonObject writeOdds(const Battle& battle, const Action& action, const Odds& odds);

} // namespace battlesheet
