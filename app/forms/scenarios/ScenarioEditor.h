#pragma once

#include "models/common/Draft.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/WordTableView.h"

#include <QTabWidget>

namespace battlesheet {

/// One scenario: its title and rules, over tabs for its briefing, its sides, its objectives and its forces.
class ScenarioEditor : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioEditor(ScenarioDraft& draft);

    void startRenaming();

signals:
    void told(const QString& news);

private:
    void showScenario();

    ScenarioDraft& m_draft;
    QLineEdit* m_title;
    QComboBox* m_rules;
    QTabWidget* m_tabs;
    WordTableView* m_forces;
};

} // namespace battlesheet
