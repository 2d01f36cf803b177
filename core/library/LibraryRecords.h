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

    const Records& all() const { return m_records; }
    std::vector<Record> of(Records::Of kind) const { return m_records.of(kind); }
    int sessionsRead() const { return static_cast<int>(m_read.size()); }
    int sessionsUnreadable() const { return m_unreadable; }

private:
    /// The most actions that it begins with which a session that has been read has too.
    int actionsShared(Library& library, const Session& session, const QString& origin) const;

    Records m_records;
    std::map<SessionId, SessionSummary> m_read;
    std::map<SessionId, QString> m_origins;
    /// The next is the last.
    std::vector<SessionSummary> m_toRead;
    int m_unreadable = 0;
};

} // namespace battlesheet
