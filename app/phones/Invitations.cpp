#include "phones/Invitations.h"

#include "phones/Networks.h"
#include "store/ServingLock.h"
#include "text/Language.h"

namespace battlesheet {

QUrl joinUrl(const PhoneSeats& seats, const std::string& code)
{
    QUrl url("http:/");
    const QHostAddress address(display(seats.address));
    const bool isEvery = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    url.setHost(isEvery ? networks().value(0, {.address = QHostAddress(QHostAddress::LocalHost)}).address.toString()
                        : address.toString());
    url.setPort(seats.port);
    if (!code.empty())
        url.setFragment("join/" + display(code));
    return url;
}

std::vector<Invitation> invitationsOf(const Session& session)
{
    std::vector<Invitation> invitations;
    if (const auto seats = PhoneSeats::of(session.library(), session.id());
        seats && ServingLock::isHeld(session.library().path(), session.id())) {
        for (const std::string& code : seats->codes)
            invitations.push_back({joinUrl(*seats, code).toString(), joinUrl(*seats).authority(), display(code)});
    }
    return invitations;
}

} // namespace battlesheet
