#pragma once

#include "battle/Action.h"
#include "battle/Prompt.h"
#include "text/Error.h"

// Numbers as players type them.

namespace battlesheet {

/// "7.7" or "7,7", exactly. A percent or inch sign after it is passed over.
Result<Decimal> typedDecimal(const QString& text);

/// A throw of percentage dice, where "00" is 100.
Result<Throw> typedPercentageThrow(ThrowName name, const QString& text);
/// Average dice: their total, or each face, with or without spaces between.
Result<Throw> typedAverageThrow(const QString& text);

/// Numbers with or without a sign, apart from each other.
Result<Modifiers> typedModifiers(const QString& text);

} // namespace battlesheet
