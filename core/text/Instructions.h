#pragma once

#include "battle/Battle.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// What the players must now do on the table, a sentence each.
QStringList instructions(const Language& language, const Battle& battle, const Effects& effects);

} // namespace battlesheet
