#pragma once

#include "store/Database.h"

#include <QJsonObject>

namespace battlesheet {

/// The preference in which a copy says that it is one. It tells a backup of one session from an exported session.
inline const QString backupLabel = "backup";

struct CopyOptions {
    /// Stored in the copy as its `backupLabel`.
    std::optional<QJsonObject> label = QJsonObject();
    /// Leaves out the bytes of photographs, for a backup that has a `PicturePool` beside it.
    bool withoutPictures = false;
    /// Is called after each piece of the log, while the library is not locked.
    std::function<void()> afterPiece;
};

/// Writes a checked copy of an open database. Until it is whole and sound, an earlier file of that name stays.
///
/// The library is read in small pieces, so play goes on meanwhile. The copy shows it as it was when the last was read.
Result<> copyDatabase(Database& database, const QString& destination, const CopyOptions& options = {});

/// Copies the bytes of a closed database, and rolls back in the copy any write that a crash left half done.
Result<> copyClosedDatabase(const QString& source, const QString& destination);

} // namespace battlesheet
