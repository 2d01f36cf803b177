#pragma once

#include "rules/RuleSet.h"

#include <QJsonObject>

namespace battlesheet {

// Changes to a club's procedures that take more than one key. Procedures and steps are as their file has them.

enum class StepKind { Count, Total, Value, Table, Mark, Counter, Set, Clear, Lose, Hit, Remove, Say, Run };

StepKind kindOfStep(const QJsonObject& step);
/// One that can be played as it is. It is empty where the rules have nothing for it to name.
QJsonObject newStep(const RuleSet& rules, const QJsonObject& procedure, StepKind kind);
/// Every formula of the procedure that read `before` reads `after`.
QJsonObject withNameChanged(const QJsonObject& procedure, const QString& before, const QString& after);
/// Adds the pattern's procedure, and whatever it needs that the rules lack. Each type gets its usual stats.
RuleSet withPattern(RuleSet rules, const RuleSet& pattern);

} // namespace battlesheet
