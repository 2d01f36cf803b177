#pragma once

#include "text/Error.h"

#include <optional>

// What to tell a player whose file or text holds no list that can be read.

namespace battlesheet {

enum class ForeignFile {
    /// A workbook from before 2007, one with a password, or some other zip file.
    OtherWorkbook,
    /// From a word processor, or a PDF.
    Document,
    WebPage,
    /// XML or JSON.
    ProgramData,
};

/// Tells such a file by how it begins.
std::optional<ForeignFile> foreignKindOf(const QByteArray& bytes);
std::optional<ForeignFile> foreignKindOf(QStringView text);

Error cannotRead(ForeignFile kind);
/// One sentence, with an example.
QString howToWriteALine();

} // namespace battlesheet
