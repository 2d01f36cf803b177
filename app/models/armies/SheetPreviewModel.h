#pragma once

#include "import/Source.h"

#include <QAbstractTableModel>
#include <QHash>

namespace battlesheet {

/// A sheet that is about to be imported, as written. Its first row is blank, for the view to show what each column
/// holds.
class SheetPreviewModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The sheet must outlive its showing.
    void setSheet(const ArmySheet* sheet);
    void setRemarks(const std::vector<Remark>& remarks);
    /// Where the row with this number in the file is shown.
    int rowWithNumber(int number) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const ArmySheet* m_sheet = nullptr;
    bool m_isList = false;
    QHash<int, Remark> m_remarks;
};

/// A sign for a remark, so that it is not told by colour.
QString signOf(const Remark& remark);

} // namespace battlesheet
