#pragma once

#include "battle/Action.h"
#include "battle/Prompt.h"
#include "text/Error.h"
#include "text/Language.h"

// Numbers as players type them.

namespace battlesheet {

/// "7.7" or "7,7", exactly. A percent or inch sign after it is passed over.
Result<Decimal> typedDecimal(const QString& text, const Language& language = local);

/// A throw of percentage dice, where "00" is 100.
Result<Throw> typedPercentageThrow(const ThrowId& name, const QString& text, const Language& language = local);
/// Average dice: their total, or each face, with or without spaces between.
Result<Throw> typedAverageThrow(const QString& text, const Language& language = local);

/// What a player types into the row of this throw, on any form.
Result<Throw> typedThrow(const ThrowPrompt& prompt, const QString& text, const Language& language = local);
/// Numbers with or without a sign, apart from each other.
Result<Modifiers> typedModifiers(const QString& text, const Language& language = local);

} // namespace battlesheet
