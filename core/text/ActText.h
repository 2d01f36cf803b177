#pragma once

#include "analysis/ActOdds.h"
#include "battle/Battle.h"
#include "battle/Prompt.h"
#include "text/Language.h"
#include "text/OddsSummary.h"

namespace battlesheet {

// A club's procedures, as they are played, in words.

/// "3 dice, 3+ each", or "2 dice +1"
QString handfulText(const Language& language, const Handful& handful);
/// "4 − 1 Close range"
QString termsText(const Language& language, const Sum& terms);
/// Both sums behind a throw. It may be empty.
QString termsText(const Language& language, const HandfulSummed& sums);
/// "2–4 Breaks, 5 Retires, 6 or more Holds"
QString outlookText(const Language& language, const std::vector<Outlook>& outlooks);

/// What a procedure said and changed: "D1 Casualties 2 of 3", "D1 Disordered", "D1: Breaks". None if it did nothing.
QStringList actOutcomes(const Language& language, const Battle& battle, const Effects& effects);

OddsSummary summaryOf(const Language& language, const Battle& battle, const Act& action, const ActOdds& odds);

} // namespace battlesheet
