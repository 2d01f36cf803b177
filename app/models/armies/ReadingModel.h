#pragma once

#include "import/ArmyImport.h"

#include <QAbstractTableModel>
#include <QHash>

namespace battlesheet {

/// In words that are read back as the same.
QString strengthTextOf(const LineReading& line);
QString costTextOf(const LineReading& line);

/// How each line of a sheet was read, row for row with `SheetPreviewModel`. An edit changes nothing here: it is
/// signalled, for the list to be read again.
class ReadingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Role, Name, Type, Strength, Rest, Fields };
    /// For a cell that is chosen from a list: a `QVariantList` of texts and values by turns.
    static constexpr int choicesRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// The sheet must outlive its showing.
    void setSheet(const ArmySheet* sheet);
    /// Only the lines and remarks of this one sheet.
    void setReading(const std::vector<LineReading>& lines, const std::vector<Remark>& remarks, const RuleSet& rules);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// All that the player has now said of the row with this number.
    void corrected(int row, const battlesheet::LineCorrection& correction);
    void taught(const QString& words, const std::string& type);

private:
    /// Null for a header, and while the columns keep the rows from being read.
    const LineReading* readingAt(int row) const;
    QString textOf(const LineReading& line, Field field) const;
    QString restOf(const LineReading& line) const;
    QVariantList choicesFor(Field field) const;
    bool isCorrected(const LineReading& line, Field field) const;

    const ArmySheet* m_sheet = nullptr;
    RuleSet m_rules;
    // By the number of the row.
    QHash<int, LineReading> m_lines;
    QHash<int, QStringList> m_remarks;
};

} // namespace battlesheet
