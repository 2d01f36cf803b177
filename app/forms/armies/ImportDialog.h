#pragma once

#include "import/ArmyImport.h"
#include "library/Collection.h"

#include <QDialog>

#include <set>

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

    /// In place of those that fit the list best.
    void chooseRules(const std::string& id);
    void accept() override;

signals:
    /// The first of the armies that were added.
    void imported(battlesheet::DocumentId army);

private:
    /// `sheets` are what `bytes` hold. The bytes are read again if the player names an encoding or a form.
    ImportDialog(Collection& collection, QByteArray bytes, std::vector<ArmySheet> sheets, const QString& armyName,
                 QWidget* parent);

    void fillChoices();
    void layOut();
    void connectControls();
    void showField(QWidget* field, bool shown);

    ArmySheet& sheet();
    std::vector<const ArmySheet*> includedSheets() const;
    const RuleSet& rules() const;
    TaughtTypes& taughtTypes();

    void readBytesAgain();
    void chooseHeader(int number);
    void showSheet();
    void showReading();
    void read();
    ImportChoices choices();
    void askOfEncoding();
    void askOfNumbers();
    Result<> keepRules();
    void showRemarks();
    void showOutcome();

    Collection& m_collection;
    QByteArray m_bytes;
    std::vector<ArmySheet> m_sheets;
    /// The places of the sheets to import.
    std::set<std::size_t> m_included;
    QString m_armyName;
    /// By the id of the rule set: what the library remembers, and what the player has said since.
    std::map<std::string, TaughtTypes> m_taught;
    /// Why the bytes cannot be read as the player has asked.
    std::optional<Error> m_unreadable;
    /// Empty while none is chosen, and for a text that needs none.
    QString m_encoding;
    std::optional<BareMeasure> m_numbers;
    /// For a builder's file: the library's rule set for its game with what the file adds, or a new one.
    std::optional<RuleSet> m_gameRules;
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
