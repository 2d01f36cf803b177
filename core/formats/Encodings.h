#pragma once

#include "text/Error.h"

#include <QByteArray>
#include <QStringList>

// Bytes into text. `decodeText`, in Files.h, serves where no encoding is named.

namespace battlesheet {

/// In the encoding of that name, such as "windows-1250".
Result<QString> decodeTextAs(const QByteArray& bytes, const QString& encoding);

/// "Windows-1252". On Windows it is the computer's own, which is the one that its spreadsheets save in.
QString usualCodePage();

/// The encodings to offer a player: those of the common ones that Qt knows here.
QStringList commonEncodings();

} // namespace battlesheet
