#pragma once

#include "models/common/Draft.h"
#include "widgets/common/FormParts.h"

#include <QGridLayout>

namespace battlesheet {

/// A scenario's last bound, and its objectives with their points.
class ObjectivesForm : public QWidget {
public:
    explicit ObjectivesForm(ScenarioDraft& draft);

private:
    struct Row {
        QLineEdit* name = nullptr;
        QSpinBox* points = nullptr;
        QComboBox* holder = nullptr;
        QPushButton* remove = nullptr;
    };

    void addObjective();
    void addRow();
    void editObjective(int place, const std::function<void(Scenario&, Objective&)>& change);
    void showScenario();

    ScenarioDraft& m_draft;
    QSpinBox* m_lastBound;
    QPushButton* m_add;
    QGridLayout* m_grid;
    /// Those beyond the last objective are hidden.
    std::vector<Row> m_rows;
};

} // namespace battlesheet
