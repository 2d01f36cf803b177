#pragma once

#include "session/Seat.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace battlesheet {

/// A small window that leaves the battle in reach, and plays what it is filled in for.
class UmpireForm : public QDialog {
public:
    UmpireForm(const QString& title, QWidget* parent);

    template <class Field>
    Field* add(const char* name, const QString& label)
    {
        auto* field = new Field;
        field->setObjectName(name);
        field->setAccessibleName(label);
        m_form->addRow(label, field);
        return field;
    }

    QLineEdit* addName(const std::string& name);
    QComboBox* addChoice(const char* name, const QString& label);
    QComboBox* addTroops(const Battle& battle, std::optional<SideIndex> side, TroopIndex current);
    /// Zero stands for `none`.
    QSpinBox* addCount(const char* name, const QString& label, int most, int value, const QString& none = {});
    void addWide(QWidget* widget) { m_form->addRow(widget); }

    /// It stays open, with the reason, if the action is refused. No action means that there is nothing to do.
    void showFor(Seat& seat, const std::function<std::optional<Action>()>& action);
    /// The same for several. `play` returns false at the first that the seat refuses.
    void showToPlay(Seat& seat, const std::function<bool()>& play);

private:
    QFormLayout* m_form;
};

} // namespace battlesheet
