#pragma once

#include "battle/Action.h"
#include "models/odds/OddsTable.h"

namespace battlesheet {

/// What the Odds page is asked of one of a club's procedures.
struct ProcedureQuestion {
    std::string procedure;
    std::map<std::string, AskValue> with;
    /// Marked beforehand.
    int harm = 0;
    /// The text whose chance is wanted. With none, it is harm and destruction.
    std::string said;
};

/// Every type against every type, or where the procedure has no target, every type against all that it can say.
OddsTable procedureTable(const RuleSet& rules, const ProcedureQuestion& question,
                         const std::function<bool()>& abandoned);
/// What the procedure can say, with all that it runs.
std::vector<std::string> sayingsOf(const RuleSet& rules, const std::string& procedure);

} // namespace battlesheet
