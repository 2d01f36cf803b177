#pragma once

#include "models/odds/OddsTable.h"

#include <QAbstractTableModel>

namespace battlesheet {

class OddsTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(OddsTable table);
    const OddsTable& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    OddsTable m_table;
};

/// A cell on one line: its mark, its text and its detail in brackets.
QString textOf(const OddsTable::Cell& cell);

} // namespace battlesheet
