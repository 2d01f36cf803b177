#pragma once

#include "models/rules/RuleDraft.h"

#include <QTabWidget>

namespace battlesheet {

class RuleGroup;

/// Every field of a rule set. The tab that has a value at fault is marked.
class RuleTabs : public QTabWidget {
public:
    explicit RuleTabs(RuleDraft& draft, QWidget* parent = nullptr);

private:
    void addPage(const QString& title, const QList<QList<RuleGroup*>>& columns);

    RuleDraft& m_draft;
};

} // namespace battlesheet
