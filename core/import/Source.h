#pragma once

#include "import/Columns.h"

#include <QByteArray>

namespace battlesheet {

/// Something that the player should know about an import.
struct Remark {
    /// 0 for the whole table.
    int row = 0;
    QString text;
    /// Nothing is imported until it is put right.
    bool blocks = false;

    QString message() const { return row == 0 ? text : rowName(row) + ": " + text; }
};

Remark skipped(int row, const QString& content);

/// A table, and what its columns are taken to hold. The player may correct the layout.
struct ArmySheet {
    SourceTable table;
    ColumnLayout layout;
    std::vector<Remark> remarks;
};

/// A workbook's sheets, or the one table of a text. The kind is told from the content, never from the file's name.
Result<std::vector<ArmySheet>> readSheets(const QByteArray& bytes);
Result<std::vector<ArmySheet>> readSheetsFile(const QString& path);

/// A column by its header or its letter. A sheet whose header was not recognised takes the row that has this one.
std::optional<std::size_t> findColumn(ArmySheet& sheet, const QString& title);

/// The places of the sheets that look like lists of units.
std::vector<std::size_t> sheetsWithUnits(const std::vector<ArmySheet>& sheets);

} // namespace battlesheet
