#pragma once

#include "import/Columns.h"
#include "import/builders/BuilderFile.h"

#include <span>

namespace battlesheet {

/// Something that the player should know about an import.
struct Remark {
    /// 0 for the whole table.
    int row = 0;
    QString text;
    /// Nothing is imported until it is put right.
    bool blocks = false;
    /// Which of the sheets it is about, and that sheet's name if there are several.
    std::size_t sheet = 0;
    QString sheetName;

    QString message() const;
};

enum class LineRole {
    Unit,
    /// Of a troop, or of a formation above troops.
    Heading,
    Side,
    /// It says more about the line above.
    Detail,
    Nothing,
};

/// What the player has said about one line. It stands over whatever the line itself says.
struct LineCorrection {
    std::optional<LineRole> role;
    std::optional<QString> name;
    /// A type's id.
    std::optional<std::string> type;
    /// Such as "4 bases" or "24 figures".
    std::optional<QString> strength;

    bool operator==(const LineCorrection&) const = default;
};

/// A table or a list, and what its columns are taken to hold. The player may correct the layout and any line.
struct ArmySheet {
    SourceTable table;
    ColumnLayout layout;
    std::vector<Remark> remarks;
    /// By the number of the row.
    std::map<int, LineCorrection> corrections;
    /// Set for an army builder's own file, of which the table is only a summary.
    std::shared_ptr<const BuilderFile> built;

    /// It has only lines of text, and no cells.
    bool isList() const;
    /// On one line. Empty if there is none.
    QString headerOf(qsizetype column) const;
    /// The rows beneath the header.
    std::span<const TableRow> body() const
    {
        return std::span(table.rows).subspan(layout.header ? *layout.header + 1 : 0);
    }
    const LineCorrection& correctionOf(int row) const;
};

enum class TextForm { Table, List };

/// What a text cannot say for itself. Neither matters to a workbook.
struct ReadingOptions {
    /// Such as "windows-1250". Left empty, any text that is not Unicode is refused.
    QString encoding;
    /// Left out, it is told from the content.
    std::optional<TextForm> form;
};

/// A workbook's sheets, or the one table of a text. The kind is told from the content, never from the file's name.
Result<std::vector<ArmySheet>> readSheets(const QByteArray& bytes, const ReadingOptions& options = {});
/// Whether it is a text that cannot be read until its encoding is named.
bool needsEncoding(const QByteArray& bytes);

/// What holds no list that can be read. `ProgramData` is XML or JSON that is no army builder's.
enum class ForeignFile { OtherWorkbook, Document, WebPage, ProgramData };
Error cannotRead(ForeignFile kind);
/// One sentence, with an example.
QString howToWriteALine();

/// A column by its header or its letter. A sheet whose header was not recognised takes the row that has this one.
std::optional<std::size_t> findColumn(ArmySheet& sheet, const QString& title);

/// The places of the sheets that look like lists of units.
std::vector<std::size_t> sheetsWithUnits(const std::vector<ArmySheet>& sheets);

} // namespace battlesheet
