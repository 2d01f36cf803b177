#include "library/LibraryRecords.h"

#include <algorithm>

namespace battlesheet {

Result<> LibraryRecords::survey(Library& library)
{
    const auto sessions = library.sessions().list({.order = SessionQuery::Order::Date, .descending = true});
    if (!sessions)
        return done(sessions);

    const auto versionOf = [](const SessionSummary& it) { return std::tie(it.uuid, it.title, it.logRows, it.played); };
    std::map<SessionId, SessionSummary> outdated = std::exchange(m_read, {});
    m_toRead.clear();
    m_unreadable = 0;
    for (const SessionSummary& session : *sessions) {
        const auto read = outdated.find(session.id);
        if (read != outdated.end() && versionOf(read->second) == versionOf(session))
            m_read.insert(outdated.extract(read));
        else
            m_toRead.push_back(session);
    }
    for (const auto& [id, session] : outdated)
        m_records.remove(id);
    return {};
}

void LibraryRecords::readNext(Library& library)
{
    const SessionSummary& next = m_toRead.back();
    // One that fails is tried again after the next survey, since the library may only have been locked.
    if (const auto session = Session::open(library, next.id)) {
        m_records.add(**session, next.started);
        m_read.emplace(next.id, next);
    } else {
        ++m_unreadable;
    }
    m_toRead.pop_back();
}

std::vector<Record> LibraryRecords::of(Records::Of kind) const
{
    std::vector<Record> records = m_records.of(kind);
    for (Record& record : records)
        std::ranges::stable_sort(record.engagements, {},
                                 [](const Engagement& it) { return std::tie(it.date, it.session); });
    return records;
}

} // namespace battlesheet
