#pragma once

#include "library/Records.h"

namespace battlesheet {

/// The records of a whole library, kept up to date by reading only the sessions that have changed.
class LibraryRecords {
public:
    /// Forgets the sessions that have changed or gone, and lines up those that are to be read.
    Result<> survey(Library& library);
    int sessionsToRead() const { return static_cast<int>(m_toRead.size()); }
    /// Reads one, of which there must be some.
    void readNext(Library& library);

    /// By name, each with its battles in the order in which they began.
    std::vector<Record> of(Records::Of kind) const;
    int sessionsRead() const { return static_cast<int>(m_read.size()); }
    int sessionsUnreadable() const { return m_unreadable; }

private:
    Records m_records;
    std::map<SessionId, SessionSummary> m_read;
    /// The next is the last.
    std::vector<SessionSummary> m_toRead;
    int m_unreadable = 0;
};

} // namespace battlesheet
