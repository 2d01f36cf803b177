#include "library/LibraryRecords.h"

#include "library/Sequels.h"

#include <algorithm>
#include <set>

namespace battlesheet {

Result<> LibraryRecords::survey(Library& library)
{
    const auto sessions = library.sessions().list({.order = SessionQuery::Order::Date, .descending = true});
    if (!sessions)
        return done(sessions);

    const auto versionOf = [](const SessionSummary& it) { return std::tie(it.uuid, it.title, it.logRows, it.played); };
    std::map<SessionId, SessionSummary> outdated = m_read;
    for (const SessionSummary& session : *sessions) {
        if (const auto read = outdated.find(session.id);
            read != outdated.end() && versionOf(read->second) == versionOf(session))
            outdated.erase(read);
    }
    // What a session shares depends on the others of its origin, so they are all read again with it.
    std::set<QString> upset;
    for (const auto& [id, session] : outdated)
        upset.insert(m_origins.at(id));
    std::erase_if(m_origins, [&](const auto& read) {
        if (!upset.contains(read.second))
            return false;
        m_records.remove(read.first);
        m_read.erase(read.first);
        return true;
    });

    m_toRead = *sessions;
    std::erase_if(m_toRead, [this](const SessionSummary& session) { return m_read.contains(session.id); });
    m_unreadable = 0;
    return {};
}

int LibraryRecords::actionsShared(Library& library, const Session& session, const QString& origin) const
{
    const Entries& own = session.history().entries();
    std::ptrdiff_t most = 0;
    for (const auto& [id, each] : m_origins) {
        if (each != origin)
            continue;
        const auto other = Session::open(library, id);
        if (!other)
            continue;
        // Notes are added in review, to one session or the other, and count for nothing.
        const auto isPlay = [](const auto& entry) { return !std::holds_alternative<Note>(entry->action); };
        const auto effects = [](const auto& entry) -> const Effects& { return entry->effects; };
        auto ours = own | std::views::filter(isPlay);
        auto theirs = (*other)->history().entries() | std::views::filter(isPlay);
        most = std::max(most, std::ranges::mismatch(ours, theirs, {}, effects, effects).in1.base() - own.begin());
    }
    return static_cast<int>(most);
}

void LibraryRecords::readNext(Library& library)
{
    const SessionSummary& next = m_toRead.back();
    // One that fails is tried again after the next survey, since the library may only have been locked.
    if (const auto session = Session::open(library, next.id)) {
        const Scenario& scenario = (*session)->scenario();
        const QString origin = originOf(scenario, next.uuid);
        m_records.add(**session, next.started,
                      {origin, campaignOf(scenario, next.uuid), actionsShared(library, **session, origin)});
        m_origins[next.id] = origin;
        m_read.emplace(next.id, next);
    } else {
        ++m_unreadable;
    }
    m_toRead.pop_back();
}

} // namespace battlesheet
