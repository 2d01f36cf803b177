#pragma once

#include "models/rules/RuleListModel.h"

#include <QGroupBox>

class QFormLayout;
class QSpinBox;

namespace battlesheet {

class RuleListEditor;
class StatusNote;

/// Some fields of a rule set under one title. Each follows its path in the draft, and has its error right beneath it.
/// A shipped rule set is there to be read, so its numbers and text are locked without being greyed out.
class RuleGroup : public QGroupBox {
    Q_OBJECT

public:
    /// It is greyed out while none of `systems`, if any are given, is played.
    RuleGroup(RuleDraft& draft, const QString& title, const QStringList& systems = {});

    RuleGroup* text(const QString& label, const QString& path, int longest);
    RuleGroup* number(const QString& label, const QString& path);
    /// One box for each item that the list has, up to `most`.
    RuleGroup* numbers(const QString& label, const QString& path, int most);
    RuleGroup* system(const QString& label, const QString& key);
    /// A table with the means to add and remove items. `newName` is the prompt for one's name.
    RuleGroup* list(const QString& path, const QString& newName, const QList<RuleColumn>& columns);
    RuleGroup* list(const QString& path, const QString& newName, const RuleListSource& source);
    /// A list that the caller has made. It explains the errors at `path`, if one is given.
    RuleGroup* list(const QString& path, RuleListEditor* editor);
    /// Any other control, which is locked unless the draft can be edited.
    RuleGroup* row(const QString& label, QWidget* control);
    RuleGroup* row(const QString& label, QSpinBox* box);
    RuleGroup* note(const QString& text);

    /// Whether the draft's error is shown here.
    bool showsError() const;

private:
    RuleGroup* addRow(const QString& label, QWidget* field, const QString& path = {});
    QWidget* numberBox(const QString& label, const QString& path);
    void explainAt(const QString& path);
    void follow(const std::function<void()>& update);

    RuleDraft& m_draft;
    QFormLayout* m_form;
    QList<StatusNote*> m_notes;
};

} // namespace battlesheet
