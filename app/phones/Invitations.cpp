#include "phones/Invitations.h"

#include "phones/Networks.h"
#include "text/Tr.h"

#include <QDateTime>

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

bool arePhonesOn(const PhoneSeats& seats)
{
    return std::chrono::seconds(QDateTime::currentSecsSinceEpoch() - seats.startedAt) <= std::chrono::hours(12);
}

std::vector<Invitation> invitationsOf(const Session& session)
{
    std::vector<Invitation> invitations;
    if (const auto seats = PhoneSeats::of(session); seats && arePhonesOn(*seats)) {
        for (const std::string& code : seats->codes)
            invitations.push_back({joinUrl(*seats, code).toString(), joinUrl(*seats).authority(), display(code)});
    }
    return invitations;
}

} // namespace battlesheet
