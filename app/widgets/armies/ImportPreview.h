#pragma once

#include "import/ArmyImport.h"

#include <QSplitter>

class QTableView;

namespace battlesheet {

class ReadingModel;
class SheetPreviewModel;

/// A sheet as it is written on the left, and on the right how each of its lines was read, which can be edited.
class ImportPreview : public QSplitter {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    /// The sheet must outlive its showing. Null shows nothing.
    void showSheet(const ArmySheet* sheet);
    /// `place` is the sheet's among those that were imported, if it was.
    void showReading(const ImportedArmies& imported, std::optional<std::size_t> place, const RuleSet& rules);
    void selectRowNumbered(int number);

    ReadingModel& reading() const { return *m_readingModel; }

signals:
    /// `field` names what a column of the profile holds.
    void columnChosen(int place, battlesheet::Column column, const QString& field);

private:
    void offerColumns(const ArmySheet& sheet);
    void listColumns(const RuleSet& rules);

    const ArmySheet* m_sheet = nullptr;
    SheetPreviewModel* m_sourceModel;
    ReadingModel* m_readingModel;
    QTableView* m_source;
    QTableView* m_reading;
};

} // namespace battlesheet
