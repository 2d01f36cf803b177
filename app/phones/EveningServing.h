#pragma once

#include "phones/Networks.h"
#include "phones/PhoneServer.h"

#include <QTimer>

namespace battlesheet {

/// Serving from the window, which lasts for an evening and not for one battle. From when the umpire asks for it until
/// he stops it, or twelve hours have passed, whichever battle is in play is served to the same seats, on whichever
/// network the laptop is.
class EveningServing : public QObject {
    Q_OBJECT

public:
    using NetworkSource = std::function<QList<Network>()>;

    explicit EveningServing(PhoneServer& server, QObject* parent = nullptr);

    PhoneServer& server() const { return m_server; }
    QList<Network> networks() const { return m_networks(); }
    void setNetworkSource(NetworkSource source) { m_networks = std::move(source); }

    Result<> start(const QString& address);
    Result<> stop();
    /// Goes on with an evening that is under way. Otherwise it opens no port.
    Result<> resume();
    /// Whether the umpire has asked for phones, and has not stopped them since.
    static bool wasBegun(Library& library);
    static Result<> end(Library& library);
    /// Moves to the likeliest network if the one that is served has gone. A timer calls it.
    void followNetwork();

private:
    Session& session() const { return m_server.fights().session(); }
    Result<> listen(const QString& address);
    QString addressInPlaceOf(const QString& wanted) const;

    PhoneServer& m_server;
    NetworkSource m_networks = battlesheet::networks;
    /// The one that the umpire chose. It is empty while he wants no phones.
    QString m_wanted;
    QTimer m_look;
};

} // namespace battlesheet
