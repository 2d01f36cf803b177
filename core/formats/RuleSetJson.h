#pragma once

#include "formats/Json.h"
#include "rules/RuleSet.h"

namespace battlesheet {

void fields(Fields& object, Options& options);
void fields(Fields& object, NamedPercentage& percentage);
void fields(Fields& object, RuleSet& rules);

/// Checks every value. An error's place is the path of the key, such as "sheet.bands" or "types[2].move".
Result<RuleSet> readRuleSet(const QJsonObject& object);
Result<RuleSet> readRuleSetFile(const QString& path);
QJsonObject writeRuleSet(const RuleSet& rules);

} // namespace battlesheet
