#pragma once

#include "store/Library.h"

#include <QAbstractTableModel>

#include <vector>

namespace battlesheet {

/// The sessions of a library. It reads summaries only, a page at a time, and leaves sorting and searching to SQLite.
class SessionsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Title, Date, Rules, Sides, Players, Bounds, Outcome, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null while no library is open. Nothing is read until `reload`.
    void setLibrary(Library* library);
    void setSearch(const QString& search);
    void showBin(bool bin);
    void reload();

    const SessionSummary& summary(int row) const { return m_rows.at(row); }
    /// Among the rows that have been read.
    std::optional<int> rowOf(SessionId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder order) override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void failed(const battlesheet::Error& error);

private:
    std::vector<SessionSummary> read(int offset, int limit);
    void restart(int rows);

    Library* m_library = nullptr;
    SessionQuery m_query{.order = SessionQuery::Order::Date, .descending = true};
    std::vector<SessionSummary> m_rows;
    bool m_hasMore = false;
};

} // namespace battlesheet
