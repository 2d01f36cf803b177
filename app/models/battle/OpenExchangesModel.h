#pragma once

#include "session/OpenExchanges.h"

#include <QAbstractTableModel>

namespace battlesheet {

/// The open fights, oldest first: what each is, and what it waits for.
class OpenExchangesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Title, WaitsFor, Number, Columns };

    explicit OpenExchangesModel(const OpenExchanges& exchanges, QObject* parent = nullptr);

    ExchangeId idAt(int row) const { return m_rows.at(row).id; }
    /// -1 for one that is not open.
    int rowOf(ExchangeId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    struct Row {
        ExchangeId id{};
        QString title;
        QString waitsFor;
        QStringList notices;
    };

    Row rowFor(ExchangeId id) const;
    void add(ExchangeId id);
    void update(ExchangeId id);
    void remove(ExchangeId id);
    void renumber();

    const OpenExchanges& m_exchanges;
    std::vector<Row> m_rows;
};

} // namespace battlesheet
