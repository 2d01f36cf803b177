#pragma once

#include "session/Session.h"
#include "store/Album.h"

namespace battlesheet {

inline Album albumOf(const Session& session)
{
    return {session.library().database(), session.id()};
}

} // namespace battlesheet
