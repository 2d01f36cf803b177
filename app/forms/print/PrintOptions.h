#pragma once

#include "print/PrintJob.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace battlesheet {

/// Which kinds of page are printed, and for whom.
class PrintOptions : public QWidget {
    Q_OBJECT

public:
    /// `selected` are ticked to begin with, under "Selected units".
    PrintOptions(const PrintSubject& subject, const std::vector<UnitIndex>& selected);

    PrintChoices choices() const;

signals:
    void changed();

private:
    void listScopes(const PrintSubject& subject);
    void listUnits(const Battle& battle, const std::vector<UnitIndex>& selected);
    void refresh();

    std::vector<std::pair<QCheckBox*, bool PrintChoices::*>> m_ticks;
    /// What each entry of `m_scope` narrows the job to.
    std::vector<PrintChoices> m_scopes;
    QComboBox* m_scope = nullptr;
    QTreeWidget* m_units = nullptr;
};

} // namespace battlesheet
