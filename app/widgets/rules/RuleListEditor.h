#pragma once

#include "models/rules/RuleListModel.h"

#include <QWidget>

namespace battlesheet {

/// The table of one list in a rule set, with a line to add to it.
class RuleListEditor : public QWidget {
public:
    RuleListEditor(RuleDraft& draft, const QString& path, const QString& title, const QString& newName,
                   const QList<RuleColumn>& columns);
};

} // namespace battlesheet
