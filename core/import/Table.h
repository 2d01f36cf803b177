#pragma once

#include "text/Error.h"

#include <QStringList>

#include <vector>

namespace battlesheet {

struct TableRow {
    /// As the player's spreadsheet or editor numbers it.
    int number = 0;
    /// Without the blank ones at its end.
    QStringList cells;

    QString cell(qsizetype column) const { return cells.value(column); }
};

/// The rows of a sheet that hold anything, whatever kind of file they came from.
struct SourceTable {
    /// A sheet's name in its workbook.
    QString name;
    std::vector<TableRow> rows;

    qsizetype width() const;
};

/// Collects tidied cells, and refuses as soon as there are more than any order of battle needs.
class TableBuilder {
public:
    static constexpr int mostColumns = 256;
    static constexpr int mostCells = 1'000'000;

    static Error tooManyCells();

    /// A row's cells come from left to right.
    Result<> add(int row, qsizetype column, const QString& text);
    /// The next cell begins a row, even under the same number.
    void startRow() { m_rowEnded = true; }
    /// Puts a cell in a row of a table that was taken.
    Result<> set(TableRow& row, qsizetype column, const QString& cell);
    Result<> count(qsizetype cells);
    /// The table so far. The limits on cells and text go on counting for the next.
    SourceTable take();

private:
    SourceTable m_table;
    bool m_rowEnded = false;
    qsizetype m_cells = 0;
    qsizetype m_characters = 0;
};

QString rowName(int number);
/// A, B ... Z, AA, from 0.
QString columnLetters(qsizetype column);

} // namespace battlesheet
