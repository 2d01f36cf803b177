#pragma once

#include "models/rules/RuleListModel.h"

#include <QWidget>

class QTableView;

namespace battlesheet {

/// The table of one list in a rule set, with a line to add to it.
class RuleListEditor : public QWidget {
public:
    /// Its controls are named after `path`. With no `newName`, its items have no names.
    RuleListEditor(RuleDraft& draft, const QString& path, const QString& title, const QString& newName,
                   const RuleListSource& source);

    /// Its source may have changed.
    void follow();
    /// The row that the player was last on, or -1 if there are none.
    int currentRow() const;
    void watchRow(const std::function<void()>& onRow);

private:
    RuleListModel* m_model;
    QTableView* m_table;
    int m_row = 0;
};

} // namespace battlesheet
