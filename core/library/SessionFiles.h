#pragma once

#include "library/Overwriting.h"
#include "store/Library.h"

// A session file is a library that holds one session: its rules, its armies and its whole log, undos and all.

namespace battlesheet {

/// If it fails, an earlier file of that name is left as it was. So is any file that `checkMayOverwrite` refuses.
/// The album's `lostPhotographs` are left out.
Result<> exportSession(Library& library, SessionId id, const QString& path);

struct ImportedSession {
    enum class As {
        New,
        /// The library has all that the file has.
        AlreadyThere,
        /// The file had been played further, and the library's session has caught up.
        Continuation,
        /// Both had been played further, so the file's version is kept beside the library's.
        OtherVersion,
    };

    SessionId id{};
    As as = As::New;
    /// A sentence for each that the file did not hold whole.
    QStringList lostPhotographs;
};

/// The whole session is read and replayed first, so a bad file leaves the library untouched. The file is never changed.
Result<ImportedSession> importSession(Library& library, const QString& path);

/// What happened, in sentences.
QString importedText(const ImportedSession& imported);

} // namespace battlesheet
