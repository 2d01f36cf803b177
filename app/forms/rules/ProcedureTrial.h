#pragma once

#include "analysis/Trials.h"
#include "text/ActionForm.h"

#include <QThreadPool>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace battlesheet {

class FieldsView;
class Label;
class OddsView;

/// Two trial units beside the procedure that is being written: its exact odds, one throw of it, and how it will read.
class ProcedureTrial : public QWidget {
    Q_OBJECT

public:
    explicit ProcedureTrial(QWidget* parent = nullptr);
    ~ProcedureTrial() override;

    void setProcedure(const RuleSet& rules, const std::string& id);

signals:
    void oddsWanted();

private:
    void refresh();
    void askOdds();
    void throwOnce();

    RuleSet m_rules;
    std::string m_id;
    Filling m_filled;
    /// Nothing while the trial cannot be played.
    std::optional<std::pair<Battle, Act>> m_trial;
    QComboBox* m_unit;
    QComboBox* m_target;
    QSpinBox* m_harm;
    QFormLayout* m_form;
    FieldsView* m_fields;
    Label* m_problem;
    OddsView* m_odds;
    Label* m_thrown;
    Label* m_reference;
    /// Odds are worked out on another thread, and only the answer to the latest question is shown.
    int m_question = 0;
    QThreadPool m_pool;
};

} // namespace battlesheet
