#pragma once

#include "session/Seat.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace battlesheet {

class FlatButton;

/// What an action needs besides its unit and target. It hands each edit to the seat, and Enter plays it.
class ActionForm : public QWidget {
    Q_OBJECT

protected:
    explicit ActionForm(Seat& seat) : m_seat(seat) {}

    Seat& seat() const { return m_seat; }
    const Battle& battle() const { return m_seat.battle(); }
    /// Only while the form is being built: it may outlive its stage by a moment.
    UnitIndex actor() const { return m_seat.involved().at(0); }
    UnitIndex target() const { return m_seat.involved().at(1); }
    /// The button that does what Enter does.
    FlatButton* goButton(const QString& text);

    void keyPressEvent(QKeyEvent* event) override;

private:
    Seat& m_seat;
};

/// The form for what the seat is aiming or preparing, or null if that has none.
QWidget* formFor(Seat& seat);
ActionForm* meleeForm(Seat& seat);
ActionForm* bombardForm(Seat& seat);
ActionForm* volleyForm(Seat& seat);

/// The rule set's named modifiers to tick, and a field for the players' own.
class ModifierFields : public QWidget {
    Q_OBJECT

public:
    ModifierFields(const std::vector<NamedModifier>& offered, const QString& name, const QString& label);

    Result<Modifiers> modifiers() const;

signals:
    void edited();

private:
    std::vector<std::pair<QCheckBox*, std::string>> m_named;
    QLineEdit* m_own;
};

} // namespace battlesheet
