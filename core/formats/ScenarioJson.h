#pragma once

#include "battle/Scenario.h"
#include "formats/Json.h"

#include <QDir>

namespace battlesheet {

void fields(Fields& object, UnitPlan& unit);
void fields(Fields& object, Army& army);
/// It does not check that the scenario musters, so one that is half written can be kept.
void fields(Fields& object, Scenario& scenario);

/// A rule set by its id or name, among the house rule sets and the shipped ones, or by the path of its file.
Result<RuleSet> findRuleSet(const QString& nameOrPath, const std::vector<RuleSet>& houseRules = {},
                            const QDir& folder = QDir::current());

/// The same scenario, if it musters with a unit on each side.
Result<Scenario> checkScenario(const Scenario& scenario);

/// Reads a scenario and checks that it musters. The path of a rules file or a map is taken from `folder`.
Result<Scenario> readScenario(const QJsonObject& object, const std::vector<RuleSet>& houseRules = {},
                              const QDir& folder = QDir::current());
Result<Scenario> readScenarioFile(const QString& path, const std::vector<RuleSet>& houseRules = {});

/// The scenario that a session began from, which holds its own rules and plays on as it began.
Result<Scenario> readSessionScenario(const QJsonObject& object);
/// With the whole rule set in it, so that it stands alone.
QJsonObject writeScenario(const Scenario& scenario);

} // namespace battlesheet
