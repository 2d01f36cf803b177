#pragma once

#include "models/rules/RuleListModel.h"
#include "widgets/rules/FormulaEdit.h"

class QCheckBox;
class QComboBox;

namespace battlesheet {

/// Makes controls that each show and edit one value of a rule set. A control's object name is its path.
class PathFields {
public:
    /// What a line that is left blank means.
    enum class Blank { Kept, LeftOut };

    explicit PathFields(RuleDraft& draft) : m_draft(draft) {}

    QLineEdit* text(const QString& path, const QString& name, Blank blank = Blank::Kept) const;
    QLineEdit* formula(const QString& path, const QString& name, const FormulaEdit::Names& names,
                       Blank blank = Blank::Kept) const;
    /// The key is left out for the choice with an empty word. A key that is left out reads as `usual`.
    QComboBox* choice(const QString& path, const QString& name, const Choices& choices,
                      const QString& usual = {}) const;
    QCheckBox* flag(const QString& path, const QString& label, bool usual) const;
    /// Calls `update` now and after each change to the draft, for as long as the control lives.
    void follow(QWidget* control, const std::function<void()>& update) const;

private:
    QLineEdit* bind(QLineEdit* edit, const QString& path, const QString& name, Blank blank) const;

    RuleDraft& m_draft;
};

} // namespace battlesheet
