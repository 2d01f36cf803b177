#pragma once

#include "text/Error.h"

#include <QMap>
#include <QStringList>

namespace battlesheet {

/// Why a cell may not hold what its owner typed.
enum class CellTrouble {
    /// A date or a time, which is what a spreadsheet makes of "1/5".
    Date,
    /// Such as "#N/A".
    Error,
    UnsavedFormula,
    /// All of it is struck out.
    Struck,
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
    bool afterRule = false;
    /// It can be no part of an army: it has no words, or is struck out.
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
    /// By column: a number that is merged over this row from one above.
    QMap<qsizetype, QString> mergedNumbers;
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

/// Cells of one column that a workbook shows as one. It stores their text in the first alone.
struct MergedCells {
    qsizetype column = 0;
    int firstRow = 0;
    int lastRow = 0;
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
    /// The table so far. Every row gets the words that are merged over it. A number may be shared or meant for each, so
    /// it is only noted. The limits on cells and text go on counting for the next table.
    Result<SourceTable> take(const std::vector<MergedCells>& merges = {});

private:
    Result<> set(TableRow& row, qsizetype column, const QString& cell);

    SourceTable m_table;
    qsizetype m_cells = 0;
    qsizetype m_characters = 0;
};

/// Delimited text with any line ends. A quote is special only at the start of a cell, as it is in a spreadsheet.
Result<SourceTable> readCsv(QStringView text, QChar separator);

QString withPlainLineEnds(QString text);
/// Takes out what web pages and other systems leave unseen in text, so that names which look alike are alike.
QString tidied(QString text);
/// The start of a long text, to quote in a remark.
QString shortened(const QString& text);
QString rowName(int number);
/// A, B ... Z, AA, from 0.
QString columnLetters(qsizetype column);

} // namespace battlesheet
