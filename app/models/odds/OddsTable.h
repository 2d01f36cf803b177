#pragma once

#include "analysis/Trials.h"
#include "render/chart/Chart.h"

#include <QStringList>

#include <functional>

namespace battlesheet {

/// One table of the Odds page, in words, for one rule set.
struct OddsTable {
    struct Cell {
        QString text;
        /// A second, smaller line.
        QString detail;
        /// From 0 to 1.
        double shade = 0;
        /// What a difference is judged by.
        double value = 0;
        /// "▲", "▼" or "•" where it differs from the table beside it.
        QString mark;
    };

    /// A row or a column. Its key finds it in another rule set's table.
    struct Line {
        QString key;
        QString title;
    };

    QString rulesName;
    /// The conditions, or why there is no table.
    QString caption;
    QString legend;
    QString corner;
    QList<Line> rows;
    QList<Line> columns;
    /// Row by row.
    std::vector<Cell> cells;
    std::optional<Chart> chart;
    /// The same numbers for a spreadsheet, more exactly and with a point for decimals. The first is the header.
    QList<QStringList> records;

    const Cell& cell(qsizetype row, qsizetype column) const { return cells.at(row * columns.size() + column); }
};

/// `abandoned` is asked now and then. Once it says yes, the table is of no use.
OddsTable matchUpTable(const RuleSet& rules, Contender attacker, Contender defender,
                       const std::function<bool()>& abandoned);
/// For the rule set's first battery, if it has none with this id.
OddsTable artilleryTable(const RuleSet& rules, const std::string& battery, TargetClass target);
OddsTable fireTable(const RuleSet& rules);

/// Marks the cells of `table` that read otherwise in `other`, or are not in it.
void markDifferences(OddsTable& table, const OddsTable& other);

/// How to read some tables, and any marks in them. Empty if none has odds.
QString legendOf(const std::vector<OddsTable>& tables);

/// One under the other, with a first column for the rule set.
QList<QStringList> recordsOf(const std::vector<OddsTable>& tables);

} // namespace battlesheet
