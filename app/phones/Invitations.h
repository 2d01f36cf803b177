#pragma once

#include "phones/PhoneSeats.h"
#include "render/QrCode.h"

#include <QUrl>

namespace battlesheet {

/// With a code, the address that joins by it. The code is in the fragment, which a browser sends to nobody.
QUrl joinUrl(const PhoneSeats& seats, const std::string& code = {});

/// One for each side while some program is serving the battle, and else none.
std::vector<Invitation> invitationsOf(const Session& session);

} // namespace battlesheet
