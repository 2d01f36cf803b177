#pragma once

#include "import/ArmyImport.h"
#include "library/Collection.h"

#include <QDialog>

class QComboBox;
class QGroupBox;
class QListWidget;
class QScrollArea;
class QSpinBox;
class QTableView;

namespace battlesheet {

class StatusNote;
class SheetPreviewModel;

/// Shows a list as it will be read, and lets the player say what its columns and unknown types mean.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Collection& collection, std::vector<ArmySheet> sheets, const QString& armyName, QWidget* parent);

    void accept() override;

signals:
    /// The first of the armies that were added.
    void imported(battlesheet::DocumentId army);

private:
    void layOut();
    ArmySheet& sheet();
    const RuleSet& rules() const;
    void chooseSheet();
    void showColumns();
    void showUnknownTypes();
    void showRemarks();
    void read();

    Collection& m_collection;
    std::vector<ArmySheet> m_sheets;
    ImportChoices m_choices;
    ImportedArmies m_result;
    SheetPreviewModel* m_model;
    QComboBox* m_sheet;
    QComboBox* m_rules;
    QSpinBox* m_header;
    QSpinBox* m_menPerFigure;
    QTableView* m_table;
    QGroupBox* m_typesBox = nullptr;
    QScrollArea* m_types;
    /// The rule set's id and the types that `m_types` offers to map.
    QStringList m_typesShown;
    QListWidget* m_remarks;
    StatusNote* m_outcome;
    QPushButton* m_import = nullptr;
};

} // namespace battlesheet
