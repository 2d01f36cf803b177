#pragma once

#include "analysis/Account.h"
#include "history/History.h"

#include <QAbstractTableModel>

#include <vector>

namespace battlesheet {

/// A whole log from its start, with each note where it belongs. A row is put into words only when it is shown.
class AccountModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Headline, ColumnCount };

    /// The history must outlive the model. Call `refresh` after every change to it.
    explicit AccountModel(const History& history, QObject* parent = nullptr);

    void setFilter(const LogFilter& filter);
    void refresh();

    /// The action's place in the log, from 0.
    int actionAt(int row) const { return m_rows.at(row).action; }
    int momentAt(int row) const { return m_rows.at(row).moment; }
    /// The row of the latest action up to a moment, or -1. Notes that were added to that action come after it.
    int rowFor(int moment) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    struct Row {
        int action = 0;
        int moment = 0;
    };

    const History& m_history;
    LogFilter m_filter;
    std::vector<Row> m_rows;
};

} // namespace battlesheet
