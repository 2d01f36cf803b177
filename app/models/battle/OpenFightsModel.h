#pragma once

#include "session/OpenFights.h"

#include <QAbstractTableModel>

namespace battlesheet {

/// The open fights, oldest first: what each is, and what it waits for.
class OpenFightsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Title, WaitsFor, Number, Columns };

    explicit OpenFightsModel(const OpenFights& fights, QObject* parent = nullptr);

    ActionId idAt(int row) const { return m_rows.at(row).id; }
    /// -1 for one that is not open.
    int rowOf(ActionId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    struct Row {
        ActionId id{};
        QString title;
        QString waitsFor;
        QStringList notices;
        int number = 0;
    };

    Row rowFor(ActionId id) const;
    void add(ActionId id);
    void update(ActionId id);
    void remove(ActionId id);

    const OpenFights& m_fights;
    std::vector<Row> m_rows;
};

} // namespace battlesheet
