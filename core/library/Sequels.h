#pragma once

#include "armies/Campaign.h"
#include "session/Session.h"

// New sessions that come of an old one, which is left as it is. Each has dice of its own.

namespace battlesheet {

/// The same armies and rules, from the start.
Result<std::unique_ptr<Session>> rematch(Library& library, const Session& old);

/// With the first `actions`, and the notes that were added to them in review.
Result<std::unique_ptr<Session>> playOnFrom(Library& library, const Session& old, int actions);

/// The battle after this one: the same rules and armies, as they were carried forward, on a field yet to be chosen.
Result<Scenario> nextBattle(const Session& old, const Carried& carried);

/// Saves a scenario as one file. It leaves out what only this library's records could make sense of.
Result<> exportScenario(const QString& path, Scenario scenario);

/// The uuid of the session where this one's play began, and of the first battle of its campaign. Either may be its own.
QString originOf(const Scenario& scenario, const QString& uuid);
QString campaignOf(const Scenario& scenario, const QString& uuid);

/// The finished battle that ships with the program. It is played into the library the first time that it is asked for.
Result<SessionId> finishedSample(Library& library);

} // namespace battlesheet
