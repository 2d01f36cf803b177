#pragma once

#include "library/Collection.h"
#include "models/odds/OddsWorker.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;
class QTabWidget;

namespace battlesheet {

class Label;
class OddsPane;
class ProcedureChoice;

/// Exact odds for any rule set, or for two side by side. It follows every change to the house rules.
class OddsPage : public QWidget {
    Q_OBJECT

public:
    explicit OddsPage(Collection& collection, QWidget* parent = nullptr);

    /// House rules go on the right, beside the shipped rule set that is most like them.
    void showRules(const std::string& id);
    const std::vector<OddsTable>& tables() const { return m_tables; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct ContenderFields {
        QSpinBox* stands = nullptr;
        QSpinBox* officers = nullptr;
        QCheckBox* supported = nullptr;

        Contender value() const;
    };

    QWidget* meleeControls();
    QWidget* artilleryControls();
    std::vector<RuleSet> chosenRules() const;
    void listRules();
    void followRules();
    void ask();
    void showTables(const std::vector<OddsTable>& tables);
    void copy();
    void print();

    Collection& m_collection;
    OddsWorker* m_worker;
    std::vector<OddsTable> m_tables;
    std::array<QComboBox*, 2> m_rules;
    QTabWidget* m_tabs;
    std::array<ContenderFields, 2> m_contenders;
    QComboBox* m_battery;
    QComboBox* m_target;
    std::array<OddsPane*, 2> m_panes;
    Label* m_legend;
    QPushButton* m_copy;
    QPushButton* m_print;
    ProcedureChoice* m_procedures = nullptr;
};

} // namespace battlesheet
