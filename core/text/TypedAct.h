#pragma once

#include "text/TypedCommand.h"

#include <QStringList>

namespace battlesheet {

/// Reads a line that names one of the club's own procedures: "A3 shoot D1 close cover 2 rifle 2 0 1". The numbers at
/// the end are its throws, in order. Nothing if it is another kind of line. The action has yet to be checked.
std::optional<Reading> readAct(const Language& language, const Battle& battle, QStringList words);

/// The procedures that a unit can be told to follow.
std::vector<Procedure> offeredProcedures(const RuleSet& rules);
/// By its whole name, or by its beginning where that begins no verb that is played.
const Procedure* procedureMeant(const Language& language, const RuleSet& rules, const QString& word);
/// What may follow the target: the procedure's asks and choices, and the unit's weapons.
QStringList wordsOfAct(const Language& language, const Battle& battle, const Procedure& procedure, UnitIndex unit);

} // namespace battlesheet
