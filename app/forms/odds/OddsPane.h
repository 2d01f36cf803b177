#pragma once

#include "models/odds/OddsTable.h"

#include <QWidget>

namespace battlesheet {

class ChartView;
class Label;
class OddsTableView;

/// One rule set's half of the Odds page.
class OddsPane : public QWidget {
public:
    explicit OddsPane(const QString& name, QWidget* parent = nullptr);

    void setTable(const OddsTable& table);

private:
    Label* m_title;
    Label* m_caption;
    ChartView* m_chart;
    OddsTableView* m_table;
};

} // namespace battlesheet
