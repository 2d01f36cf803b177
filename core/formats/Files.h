#pragma once

#include "text/Error.h"

#include <QByteArray>
#include <QString>

namespace battlesheet {

/// The whole of a file that a player brings, refused if it is over the size limit.
Result<QByteArray> readFile(const QString& path);

/// Writes all or nothing: on failure an earlier file of that name is left as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Text in UTF-8, UTF-16 or Windows-1252, without its byte order mark.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace battlesheet
