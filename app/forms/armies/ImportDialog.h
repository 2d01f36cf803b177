#pragma once

#include "library/ImportDraft.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace battlesheet {

class ImportPreview;
class ImportQuestion;
class StatusNote;
class UnknownTypesBox;

/// Shows each line of a list beside how it is read, and lets the player put that right.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// It fails for bytes that no answer to its questions could make readable.
    static Result<ImportDialog*> of(Collection& collection, const QByteArray& bytes, const QString& armyName,
                                    QWidget* parent);

    ~ImportDialog() override;

    /// In place of those that fit the list best.
    void chooseRules(const std::string& id);
    void accept() override;

signals:
    /// The first of the armies that were added.
    void imported(battlesheet::DocumentId army);

private:
    ImportDialog(ImportDraft draft, QWidget* parent);

    void fillChoices();
    void layOut();
    void connectControls();
    void showField(QWidget* field, bool shown);

    ArmySheet& sheet();

    void readBytesAgain();
    void chooseHeader(int number);
    void showSheet();
    void showReading();
    void read();
    void askOfNumbers();
    void showRemarks();
    void showOutcome();

    ImportDraft m_draft;
    ImportedArmies m_result;

    QComboBox* m_sheet;
    QCheckBox* m_include;
    QComboBox* m_rules;
    QComboBox* m_form;
    QSpinBox* m_header;
    QSpinBox* m_menPerFigure;
    /// The label of each of those that has one.
    std::map<QWidget*, QWidget*> m_labels;
    ImportPreview* m_preview;
    ImportQuestion* m_encodings;
    ImportQuestion* m_measures;
    UnknownTypesBox* m_types;
    QListWidget* m_remarks;
    StatusNote* m_outcome;
    QPushButton* m_import = nullptr;
};

} // namespace battlesheet
