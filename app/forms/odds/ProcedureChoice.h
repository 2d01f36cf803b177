#pragma once

#include "models/odds/ProcedureTable.h"
#include "text/ActionForm.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace battlesheet {

class FieldsView;

/// The Odds page's controls for a club's procedures: which one, what it is told, and what is to be shown of it.
class ProcedureChoice : public QWidget {
    Q_OBJECT

public:
    ProcedureChoice();

    /// Brings the controls up to date with these rule sets, and reads them.
    ProcedureQuestion questionFor(const std::vector<RuleSet>& ruleSets);

signals:
    void edited();

private:
    QComboBox* m_procedure;
    QComboBox* m_said;
    QSpinBox* m_harm;
    FieldsView* m_fields;
    Filling m_filled;
};

} // namespace battlesheet
