#include "phones/EveningServing.h"

#include "store/ServingLock.h"

#include <QDateTime>

#include <chrono>

namespace battlesheet {

namespace {

const QString eveningPreference = "serving";
constexpr std::chrono::hours longestEvening(12);

} // namespace

EveningServing::EveningServing(PhoneServer& server, QObject* parent) : QObject(parent), m_server(server)
{
    connect(&m_look, &QTimer::timeout, this, &EveningServing::followNetwork);
    m_look.start(std::chrono::seconds(2));
}

Result<> EveningServing::listen(const QString& address)
{
    // The same port as before, so that phones find their seats again.
    const int port = m_server.seats().port;
    return m_server.start(address, port > 0 ? static_cast<quint16>(port) : PhoneServer::usualPort)
        .or_else([&](const Error& error) {
            return error.fault == Fault::Busy ? failure(error) : m_server.start(address, 0);
        });
}

Result<> EveningServing::start(const QString& address)
{
    return listen(address).and_then([&] {
        m_wanted = address;
        return session().library().setPreference(eveningPreference, {{"session", qToUnderlying(session().id())},
                                                                     {"since", QDateTime::currentSecsSinceEpoch()},
                                                                     {"address", address}});
    });
}

Result<> EveningServing::stop()
{
    m_wanted.clear();
    m_server.stop();
    return end(session().library());
}

bool EveningServing::wasBegun(Library& library)
{
    return !library.preference(eveningPreference).isEmpty();
}

Result<> EveningServing::end(Library& library)
{
    return library.setPreference(eveningPreference, {});
}

Result<> EveningServing::resume()
{
    Library& library = session().library();
    QJsonObject evening = library.preference(eveningPreference);
    const SessionId served{evening["session"].toInteger()};
    const std::chrono::seconds age(QDateTime::currentSecsSinceEpoch() - evening["since"].toInteger());
    if (age > longestEvening || ServingLock::isHeld(library.path(), served) ||
        ServingLock::isHeld(library.path(), session().id()))
        return {};

    Result<> carried;
    if (served != session().id()) {
        const auto before = library.sessions().summary(served);
        carried = PhoneSeats::of(library, served).and_then([&](const PhoneSeats& seats) {
            return m_server.editSeats([&](PhoneSeats& own) {
                // A phone must never take this battle's revision for one of the last.
                const int starts = std::max(own.starts, seats.starts);
                own = seats.carriedTo(session(), before ? before->sides : std::array<QString, 2>());
                own.starts = starts;
            });
        });
        evening["session"] = qToUnderlying(session().id());
        carried = carried.and_then([&] { return library.setPreference(eveningPreference, evening); });
    }
    return carried.and_then([&] {
        m_wanted = evening["address"].toString();
        return listen(addressInPlaceOf(m_wanted));
    });
}

QString EveningServing::addressInPlaceOf(const QString& wanted) const
{
    const QList<Network> all = networks();
    const auto isUp = [&](const QString& address) {
        return std::ranges::count(all, QHostAddress(address), &Network::address) > 0;
    };
    const QString served = display(m_server.seats().address);
    // Between two networks there is only this computer's own address, which is no place to stay.
    if (m_server.isRunning() && isUp(served) && (served == wanted || QHostAddress(served) != QHostAddress::LocalHost))
        return served;
    return isUp(wanted) || all.isEmpty() ? wanted : all.first().address.toString();
}

void EveningServing::followNetwork()
{
    if (m_wanted.isEmpty())
        return;
    // If it fails, the next look tries again.
    if (const QString address = addressInPlaceOf(m_wanted);
        !m_server.isRunning() || address != display(m_server.seats().address))
        std::ignore = listen(address);
}

} // namespace battlesheet
