#pragma once

#include "history/History.h"
#include "session/Revision.h"
#include "store/SessionStore.h"

namespace battlesheet {

/// What one row of the stored log does to a history. Undo and redo are rows like any other, so they outlive a restart.
struct LogRecord {
    enum class Kind { Play, Undo, Redo, Correction, Revision };

    Kind kind = Kind::Play;
    /// A correction keeps this many actions, and puts `entries` in the place of the rest. Format 1 stored these.
    int keep = 0;
    Entries entries;
    /// From format 2 on, a correction is stored as this.
    Revision revision;
};

LogRow writeRecord(const LogRecord& record);
Result<LogRecord> readRecord(const LogRow& row);
/// One for each row. Reading them is most of opening a battle, so many rows are shared out among the cores.
std::vector<Result<LogRecord>> readRecords(const std::vector<LogRow>& rows);

/// The change that a record makes to the actions in force, or why it cannot be made.
Result<Step> stepOf(const History& history, const LogRecord& record);
/// Makes the step that `stepOf` gave.
void advance(History& history, LogRecord::Kind kind, Step step);

} // namespace battlesheet
