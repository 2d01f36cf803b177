#include "cli/Command.h"
#include "formats/Json.h"
#include "library/BackupCheck.h"
#include "phones/PhoneServer.h"

#include <QCoreApplication>
#include <QThread>
#include <QTimer>

namespace battlesheet {

namespace {

using namespace std::chrono_literals;

QJsonObject readyLine(const PhoneServer& server, const Battle& battle)
{
    const PhoneSeats& seats = server.seats();
    QJsonObject codes;
    for (const SideIndex side : bothSides)
        codes[display(battle.side(side).id)] = display(seats.codes.at(side.value));
    return {{"url", server.url().toString()},
            {"codes", codes},
            {"watchCode", server.fights().session().hidesSheets() ? QJsonValue() : display(seats.watchCode)}};
}

Exit runServe(Invocation& call)
{
    bool isPort = true;
    const quint16 port = call.has("port") ? call.value("port").toUShort(&isPort) : PhoneServer::usualPort;
    if (!isPort)
        return Invocation::misuse(explain(local, {Reason::OutOfRange, {}, 0, 65'535, "--port"}).message());
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());

    OpenFights fights(**session);
    if (call.has("own-dice")) {
        Habits habits = fights.habits();
        habits[0].ownDice = habits[1].ownDice = true;
        fights.setHabits(habits);
    }
    PhoneServer server(fights);
    const auto started =
        fights.refresh()
            .and_then([&] { return call.has("hide-enemy") ? server.setHidesSheets(true) : Result<>(); })
            .and_then([&] { return server.start(call.has("listen") ? call.value("listen") : "127.0.0.1", port); });
    if (!started)
        return Invocation::fail(started.error());
    QObject::connect(&server, &PhoneServer::couldNotWrite,
                     [](const Error& error) { Invocation::warn(error.message()); });

    // The umpire may be playing in a window, or by script.
    QTimer look;
    QObject::connect(&look, &QTimer::timeout,
                     [&] { std::ignore = (*session)->refresh().and_then([&] { return fights.refresh(); }); });
    look.start(500ms);

    const std::unique_ptr<QThread> backup(QThread::create([path = call.libraryPath()] {
        for (;; QThread::sleep(60)) {
            for (const QString& warning : backUpIfDue(path))
                Invocation::warn(warning);
        }
    }));
    backup->start(QThread::LowPriority);

    Invocation::print(readyLine(server, (*session)->battle()));
    // All that a phone is told of is stored, so it needs no orderly end, and runs until it is killed.
    QCoreApplication::exec();
    return Exit::Done;
}

} // namespace

Command serveCommand()
{
    return {"serve",
            {},
            local.tr("Serves the session to phones, until it is stopped."),
            {{"listen", local.tr("The address to serve at, in place of 127.0.0.1."), "ADDRESS"},
             {"port", local.tr("The port, in place of 8470. 0 takes any that is free."), "N"},
             {"own-dice", local.tr("Both sides throw their own dice.")},
             {"hide-enemy", local.tr("Hides each side’s sheets from the other, from now on.")}},
            runServe};
}

} // namespace battlesheet
