#pragma once

#include "store/SessionStore.h"

#include <QLockFile>

namespace battlesheet {

/// Says to every program on this computer that one of them is serving a battle to phones. It is a file beside the
/// library, and stops counting as soon as its process has ended, however that happened.
class ServingLock {
public:
    /// Fails as `Busy` while another holds it.
    static Result<std::unique_ptr<ServingLock>> take(const QString& libraryPath, SessionId session);
    /// By any program, this one included.
    static bool isHeld(const QString& libraryPath, SessionId session);

private:
    ServingLock(const QString& libraryPath, SessionId session);
    bool tryLock(int milliseconds);

    QLockFile m_file;
};

} // namespace battlesheet
