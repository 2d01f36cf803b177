#pragma once

#include "models/armies/ArmyModel.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;
class QToolBar;

namespace battlesheet {

class ArmyTree;
class ArmyCheckPanel;

/// One army: its name and rules, its tree with the commands that change it, and its totals.
class ArmyEditor : public QWidget {
public:
    explicit ArmyEditor(ArmyModel& model, QWidget* parent = nullptr);

    void startRenaming();

private:
    void finishEditing();
    void addCommands();
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    void addTroop();
    void addUnit();
    void remove();
    /// The line after which new units go. An army with no troop gets one.
    std::optional<ArmyLine> insertionLine();
    void showArmy();
    void enableCommands();

    ArmyModel& m_model;
    QLineEdit* m_name;
    QComboBox* m_rules;
    QSpinBox* m_reserve;
    QToolBar* m_commands;
    ArmyTree* m_tree;
    ArmyCheckPanel* m_check;
    QList<QAction*> m_onSelection;
};

} // namespace battlesheet
