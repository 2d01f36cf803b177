#pragma once

#include "print/PrintJob.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace battlesheet {

class CardPictureChooser;

/// Which kinds of page are printed, and for whom.
class PrintOptions : public QWidget {
    Q_OBJECT

public:
    /// `selected` are ticked to begin with, under "Selected units", and so are the kinds of page in `first`.
    PrintOptions(const PrintSubject& subject, const std::vector<UnitIndex>& selected, const PrintChoices& first);

    PrintChoices choices();

signals:
    void changed();

private:
    void listSizes();
    /// Made when it is first needed, since it reads the pictures that it remembers.
    CardPictureChooser& chooser();
    void listScopes(const PrintSubject& subject);
    void listUnits(const Battle& battle, const std::vector<UnitIndex>& selected);
    void refresh();

    Battle m_battle;
    QComboBox* m_cardSize;
    QComboBox* m_labelSize;
    CardPictureChooser* m_chooser = nullptr;
    std::vector<std::pair<QCheckBox*, bool PrintChoices::*>> m_ticks;
    /// What each entry of `m_scope` narrows the job to.
    std::vector<PrintChoices> m_scopes;
    QComboBox* m_scope = nullptr;
    QTreeWidget* m_units = nullptr;
};

} // namespace battlesheet
