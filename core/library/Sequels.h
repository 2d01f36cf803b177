#pragma once

#include "session/Session.h"

// New sessions that come of an old one, which is left as it is. Each has dice of its own.

namespace battlesheet {

/// The same armies and rules, from the start.
Result<std::unique_ptr<Session>> rematch(Library& library, const Session& old);

/// With the first `actions`, and the notes that were added to them in review.
Result<std::unique_ptr<Session>> playOnFrom(Library& library, const Session& old, int actions);

/// The finished battle that ships with the program. It is played into the library the first time that it is asked for.
Result<SessionId> finishedSample(Library& library);

} // namespace battlesheet
