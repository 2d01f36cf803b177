#pragma once

#include "models/rules/RuleDraft.h"

#include <QTabWidget>

namespace battlesheet {

class RuleGroup;

/// Every field of a rule set. The tab that has a value at fault is marked.
class RuleTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit RuleTabs(RuleDraft& draft, QWidget* parent = nullptr);

signals:
    void oddsWanted();

private:
    /// Returns its place among the tabs. Any `foot` goes side by side beneath the columns.
    int addPage(const QString& title, const QList<QList<RuleGroup*>>& columns, const QList<RuleGroup*>& foot = {});
    void addTypes();
    void addProcedures();

    RuleDraft& m_draft;
};

} // namespace battlesheet
