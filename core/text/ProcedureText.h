#pragma once

#include "rules/Program.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

// A club's procedures, as they are written, in words.

QString faultText(const Language& language, const ProcedureFault& fault);

/// What a name stands for: "the target’s Saving throw".
QString meaningOf(const Language& language, const FormulaName& name);

/// One line of a procedure, for a player with no laptop.
struct ProcedureLine {
    QString text;
    /// Under a line that introduces a table: when each row is taken, and what then happens.
    std::vector<std::pair<QString, QString>> rows;
};

/// A line for what it needs and asks, and then one for each step.
std::vector<ProcedureLine> linesOf(const Language& language, const RuleSet& rules, const Procedure& procedure);

} // namespace battlesheet
