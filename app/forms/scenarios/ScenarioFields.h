#pragma once

#include "models/common/Draft.h"

#include <QLineEdit>

namespace battlesheet {

// Fields that show one text of a scenario, and store what is typed into them.

using TextOfScenario = std::function<std::string&(Scenario&)>;

QLineEdit* scenarioLine(ScenarioDraft& draft, const QString& name, const TextOfScenario& textOf);
QWidget* scenarioText(ScenarioDraft& draft, const QString& name, const QString& title, const TextOfScenario& textOf);

} // namespace battlesheet
