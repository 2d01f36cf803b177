#pragma once

#include "models/armies/ArmyModel.h"

#include <QDialog>

#include <map>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace battlesheet {

class StatusNote;

/// Adds several units of a kind, or sets some fields of many units at once. Either is one step for undo.
class UnitsDialog : public QDialog {
public:
    enum class Task { Add, Edit };

    /// To add, `lines` holds the one after which the units go.
    UnitsDialog(ArmyModel& model, Task task, ArmyLines lines, QWidget* parent);

    void accept() override;

private:
    void addProfileFields(QFormLayout& form, const QString& blank);
    ArmyLines addTo(Army& army) const;
    void setFields(Army& army, const ArmyLines& units) const;

    ArmyModel& m_model;
    Task m_task;
    ArmyLines m_lines;
    QSpinBox* m_count = nullptr;
    QLineEdit* m_name;
    QComboBox* m_type;
    QSpinBox* m_stands;
    QSpinBox* m_figures;
    QSpinBox* m_ranks;
    QLineEdit* m_player;
    QLineEdit* m_notes;
    StatusNote* m_problem = nullptr;
    /// By the model's column.
    std::map<int, QLineEdit*> m_profile;
};

/// What a new unit starts as: like the one that it follows, or else the rule set's ordinary infantry.
UnitPlan newUnit(const Army& army, ArmyLine after, const RuleSet& rules);

} // namespace battlesheet
