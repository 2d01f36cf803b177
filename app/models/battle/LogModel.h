#pragma once

#include "history/History.h"

#include <QAbstractListModel>

#include <functional>

namespace battlesheet {

/// A battle's log, newest first. It holds only the rows that have been scrolled to, so a long log costs no more.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        /// The sums behind the headline.
        SumsRole = Qt::UserRole,
        /// The action's number, from 1.
        NumberRole,
        KindRole,
    };
    enum class Kind { Play, Turn, Remark };
    using Filter = std::function<bool(const Entry&)>;

    /// The history must outlive the model.
    explicit LogModel(const History& history, QObject* parent = nullptr);

    /// Shows the first `actions`, or all of them. Call it after every change to the history.
    void refresh(std::optional<int> actions = std::nullopt);
    void setFilter(Filter filter);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    struct Row {
        int number = 0;
        std::shared_ptr<const Entry> entry;
        QString headline;
        QString sums;
    };

    std::optional<Row> rowFor(int number) const;
    std::vector<Row> nextPage();
    void restart();

    const History& m_history;
    Filter m_filter;
    std::vector<Row> m_rows;
    int m_newest = 0;
    /// The actions up to this one have not been looked at yet.
    int m_unread = 0;
    /// A view may ask for more in the middle of a change.
    bool m_changing = false;
    /// Whose names the rows were written with.
    Battle m_named;
};

} // namespace battlesheet
