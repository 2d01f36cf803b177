#include "power/KeepAwake.h"

#include "text/Language.h"

#include <QCoreApplication>

#if defined(Q_OS_WIN)
#include <windows.h>

#include <array>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#endif

namespace battlesheet {

#if defined(Q_OS_WIN)

KeepAwake::KeepAwake(What what)
{
    // The state is the thread's, so it must say what all the holders together want.
    static std::array<int, 2> holders{};
    const auto count = [what](int change) {
        holders.at(qToUnderlying(what)) += change;
        SetThreadExecutionState(ES_CONTINUOUS | (holders[0] > 0 ? ES_SYSTEM_REQUIRED : 0) |
                                (holders[1] > 0 ? ES_DISPLAY_REQUIRED : 0));
    };
    count(1);
    m_release = [count] { count(-1); };
}

#elif defined(Q_OS_MACOS)

KeepAwake::KeepAwake(What what)
{
    auto* process = new QProcess(this);
    process->start("caffeinate",
                   {what == What::Screen ? "-d" : "-i", "-w", QString::number(QCoreApplication::applicationPid())});
    m_release = [process] { process->kill(); };
}

#else

KeepAwake::KeepAwake(What what)
{
    const QString why = local.tr("A battle is being played.");
    if (what == What::Computer) {
        QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                                           "org.freedesktop.login1.Manager", "Inhibit");
        call << "sleep:idle" << "Battlesheet" << why << "block";
        // The answer is a file descriptor, and the lock lasts until the last copy of that is gone.
        m_release = [answer = QDBusConnection::systemBus().asyncCall(call)] {};
        return;
    }
    const auto callOf = [](const char* method) {
        return QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                              "org.freedesktop.ScreenSaver", method);
    };
    const QDBusPendingReply<uint> cookie =
        QDBusConnection::sessionBus().asyncCall(callOf("Inhibit") << "Battlesheet" << why);
    m_release = [cookie, callOf] {
        if (cookie.isValid())
            QDBusConnection::sessionBus().send(callOf("UnInhibit") << cookie.value());
    };
}

#endif

KeepAwake::~KeepAwake()
{
    m_release();
}

} // namespace battlesheet
