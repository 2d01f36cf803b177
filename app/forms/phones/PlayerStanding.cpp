#include "forms/phones/PlayerStanding.h"

#include "render/Text.h"
#include "session/Turn.h"

namespace battlesheet {

QString connectionText(const PhoneServer& server, const PhoneSeat& seat)
{
    if (server.isConnected(seat.author.seat))
        return "● " + local.tr("connected");
    const auto minutes =
        static_cast<int>(server.silenceOf(seat.author.seat).value_or(std::chrono::seconds()).count() / 60);
    return "○ " + (minutes > 0 ? local.say("silent for %1 min", minutes) : local.tr("offline"));
}

QString standingText(const PhoneServer& server, SideIndex side, const std::string& player)
{
    const bool isDone = std::ranges::any_of(server.seats().seats, [&](const PhoneSeat& it) {
        return it.author.side == side && it.author.name == player &&
               it.doneIn == server.fights().session().battle().halfBoundsEnded();
    });
    return isDone ? "✓ " + local.tr("done") : waitsOf(local, server.fights(), side, player).join(" · ");
}

NotDoneLine::NotDoneLine(const PhoneServer& server) : Label({}, Tone::Muted), m_server(server)
{
    setObjectName("notDone");
    // One line always, so that the form beneath it keeps still.
    setSingleLine();
    connect(&server, &PhoneServer::runningChanged, this, &NotDoneLine::refresh);
    connect(&server, &PhoneServer::seatsChanged, this, &NotDoneLine::refresh);
    connect(&server.fights().session(), &Session::settled, this, &NotDoneLine::refresh);
    for (const auto signal : {&OpenFights::opened, &OpenFights::changed, &OpenFights::dropped})
        connect(&server.fights(), signal, this, &NotDoneLine::refresh);
    hide();
}

void NotDoneLine::refresh()
{
    setVisible(m_server.isRunning());
    if (!m_server.isRunning())
        return;
    QStringList names;
    QStringList waits;
    for (const PhoneSeat* seat : m_server.seats().notDone(m_server.fights().session().battle())) {
        names << isolated(display(seat->author.name));
        if (const QString standing = standingText(m_server, seat->author.side.value(), seat->author.name);
            !standing.isEmpty())
            waits << local.say("%1: %2", seat->author.name, standing);
    }
    setText(names.isEmpty() ? local.tr("No phone is waited for.")
                            : dotted(QStringList(local.say("Not done yet: %1", names.join(", "))) + waits));
    setToolTip(plainTip(waits.join(u'\n')));
}

} // namespace battlesheet
