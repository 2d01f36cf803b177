#pragma once

#include "text/Error.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace battlesheet {

/// Why a cell may not hold what its owner typed.
enum class CellTrouble {
    /// A date or a time, which is what a spreadsheet makes of "1/5".
    Date,
    /// Such as "#N/A".
    Error,
    UnsavedFormula,
};

/// How a line of text is set out.
struct LineStyle {
    /// Less than 0 for a line that is marked as a heading.
    int indent = 0;
    bool isHeading = false;
    bool isEmphasised = false;
    /// It has a bullet or a number.
    bool isItem = false;
    /// It follows an empty or a ruled line.
    bool afterGap = false;
    /// It can be no part of an army: it has no words, or far too many, or is struck out.
    bool isAside = false;
    /// Any words of it that were struck out.
    QString struck;
};

enum class TablePart { Body, LaterHeader, OtherTable };

struct TableRow {
    /// As the player's spreadsheet or editor numbers it.
    int number = 0;
    /// Without the blank ones at its end.
    QStringList cells;
    /// For a line of text, which has one cell.
    std::optional<LineStyle> line;
    /// By column.
    std::map<qsizetype, CellTrouble> troubles;
    bool hidden = false;
    /// It is the header of a Markdown table.
    bool startsTable = false;
    TablePart part = TablePart::Body;

    QString cell(qsizetype column) const { return cells.value(column); }
    qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
    /// The cells that hold anything.
    QString joined(const QString& separator) const;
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
    static Error tooManyColumns();

    /// A row's cells come from left to right.
    Result<> add(int row, qsizetype column, const QString& text, std::optional<CellTrouble> trouble = {});
    /// The row that was added to last, if it has this number.
    TableRow* rowNumbered(int number);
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

/// The start of a long text, to quote in a remark.
QString shortened(const QString& text);
QString rowName(int number);
/// A, B ... Z, AA, from 0.
QString columnLetters(qsizetype column);

} // namespace battlesheet
