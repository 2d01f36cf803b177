#pragma once

#include "models/common/Draft.h"

#include <QTableWidget>

namespace battlesheet {

/// Where the counters of a scenario's sides and troops start: a row for each side and troop, and a column for each
/// such counter. It hides itself where the rules have none.
class CounterStarts : public QTableWidget {
public:
    explicit CounterStarts(ScenarioDraft& draft);

private:
    void showScenario();
    void store(const QTableWidgetItem& cell);

    ScenarioDraft& m_draft;
    /// For each row: its side, and its troop if it is one.
    std::vector<std::pair<int, std::optional<int>>> m_rows;
    std::vector<Counter> m_columns;
};

} // namespace battlesheet
