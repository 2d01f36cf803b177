#pragma once

#include "text/Error.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace battlesheet {

/// The whole of a file that a player brings, refused if it is over the size limit.
Result<QByteArray> readFile(const QString& path);

/// Writes all or nothing: on failure an earlier file of that name is left as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// The same for the blocks that `next` gives, until an empty one.
Result<> writeBlocks(const QString& path, const std::function<Result<QByteArray>()>& next);
/// Likewise all or nothing, and of any size.
Result<> copyFile(const QString& source, const QString& destination);
/// In one step, in the place of any file of that name. Both must be on one disk.
Result<> moveFile(const QString& source, const QString& destination);

/// The absolute path that a symbolic link leads to, whether or not a file is there. Any other path is only made
/// absolute.
QString followLinks(const QString& path);
/// Refuses a folder or a device, for a name that is about to be given to a file.
Result<> checkPlainFile(const QString& path);
/// `why` is in the system's words.
Error writeError(const QString& path, const QString& why);

/// In the encoding that its byte order mark names, or else in UTF-8. Any other text is refused.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace battlesheet
