#pragma once

#include "text/TypedCommand.h"

#include <QStringList>

namespace battlesheet {

/// Reads the words of a line that only marks sheets: "D1 2 disordered", "D1 D2 disordered", "A3 hits D1 2", "D1 routed"
/// or "red orders =3". Nothing if it is another kind of line. A reading to play has yet to be checked against the
/// rules.
std::optional<Reading> readMarks(const Language& language, const Battle& battle, const QStringList& words);

} // namespace battlesheet
