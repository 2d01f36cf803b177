#pragma once

#include "models/odds/OddsTableModel.h"

#include <QTableView>

namespace battlesheet {

/// A shaded and numbered table. Its cells share out the room, and it scrolls only when they would be cut short.
class OddsTableView : public QTableView {
public:
    explicit OddsTableView(QWidget* parent = nullptr);

    void setTable(OddsTable table);
    const OddsTable& table() const { return m_model->table(); }

private:
    OddsTableModel* m_model;
};

} // namespace battlesheet
