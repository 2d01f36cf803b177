#pragma once

#include <QHostAddress>
#include <QList>
#include <QNetworkInterface>

namespace battlesheet {

/// One address at which phones might reach this computer.
struct Network {
    QString adapter;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
    QHostAddress address;
};

/// Those that are up, the likeliest first. This computer's own loopback comes last.
QList<Network> networks();
/// Wi-Fi comes before a cable, and both before the adapters of virtual machines and VPNs, which no phone can reach.
QList<Network> ranked(QList<Network> all);
/// Every address and name by which this computer may be asked for.
QStringList ownNames();

} // namespace battlesheet
