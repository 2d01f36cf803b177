#include "phones/Networks.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace battlesheet {

QList<Network> networks()
{
    QList<Network> all;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                all.append({adapter.humanReadableName(), adapter.type(), entry.ip()});
        }
    }
    return ranked(all);
}

QList<Network> ranked(QList<Network> all)
{
    // Most of these call themselves Ethernet.
    static const QRegularExpression unreal(
        "^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|tun|tap|utun|wg|zt|tailscale)|virtual|vmware|vpn",
        QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(all, {}, [](const Network& it) {
        return std::tuple(it.address.isLoopback(), it.type == QNetworkInterface::Virtual || it.adapter.contains(unreal),
                          it.address.isLinkLocal(), it.type != QNetworkInterface::Wifi);
    });
    return all;
}

QStringList ownNames()
{
    const QString name = QSysInfo::machineHostName();
    QStringList names{"localhost", name, name.section(u'.', 0, 0) + ".local"};
    for (const QHostAddress& address : QNetworkInterface::allAddresses())
        names << address.toString();
    return names;
}

} // namespace battlesheet
