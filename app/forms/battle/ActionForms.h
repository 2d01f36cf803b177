#pragma once

#include "models/battle/Table.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace battlesheet {

class FlatButton;

/// What an action needs besides its unit and target. Enter plays it.
class ActionForm : public QWidget {
    Q_OBJECT

public:
    /// The action as it is filled in now, or what is wrong with that.
    virtual Result<Action> action() const = 0;

signals:
    void edited();

protected:
    explicit ActionForm(Table& table) : m_table(table) {}

    Table& table() const { return m_table; }
    const Battle& battle() const { return m_table.battle(); }
    UnitIndex actor() const { return m_table.involved().front(); }
    UnitIndex target() const { return m_table.involved().back(); }

    /// A button that plays what `make` gives.
    FlatButton* playButton(const char* name, const QString& text, bool primary,
                           const std::function<Result<Action>()>& make);
    void keyPressEvent(QKeyEvent* event) override;

private:
    void play(const Result<Action>& action);

    Table& m_table;
};

/// The form for what the table is aiming or preparing, if that has one.
ActionForm* formFor(Table& table);
ActionForm* meleeForm(Table& table);
ActionForm* bombardForm(Table& table);
ActionForm* volleyForm(Table& table);

/// The rule set's named modifiers to tick, and a field for the players' own.
class ModifierFields : public QWidget {
    Q_OBJECT

public:
    ModifierFields(const RuleSet& rules, const QString& name, const QString& label);

    Result<Modifiers> modifiers() const;

signals:
    void edited();

private:
    std::vector<std::pair<QCheckBox*, std::string>> m_named;
    QLineEdit* m_own;
};

} // namespace battlesheet
