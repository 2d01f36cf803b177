#pragma once

#include "phones/PhoneSeats.h"
#include "render/QrCode.h"

#include <QUrl>

namespace battlesheet {

/// With a code, the address that joins by it. The code is in the fragment, which a browser sends to nobody.
QUrl joinUrl(const PhoneSeats& seats, const std::string& code = {});

/// Phones were started within the last twelve hours and not stopped, so they are served whenever the battle is open.
bool arePhonesOn(const PhoneSeats& seats);

/// One for each side while phones are on, and else none.
std::vector<Invitation> invitationsOf(const Session& session);

} // namespace battlesheet
