// From one phone's shot to five waiting phones, through the real `serve`, on loopback.

#include "Baselines.h"
#include "Bench.h"
#include "formats/Json.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QProcess>
#include <QTcpSocket>
#include <QUrl>

#include <list>

namespace battlesheet::bench {
namespace {

/// One connection, kept open, as a browser keeps it.
class Line {
public:
    explicit Line(int port)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
        if (!m_socket.waitForConnected())
            qFatal("The server cannot be reached.");
    }

    void send(const QByteArray& path, const QByteArray& body = {})
    {
        m_socket.write((body.isEmpty() ? "GET " : "POST ") + path +
                       " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + token +
                       "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        m_socket.flush();
    }

    QByteArray receive()
    {
        QByteArray all;
        while (m_socket.waitForReadyRead()) {
            all += m_socket.readAll();
            const qsizetype length = all.indexOf("Content-Length: ") + 16;
            const qsizetype body = all.indexOf("\r\n\r\n") + 4;
            if (body > length && all.size() - body == all.mid(length, all.indexOf('\r', length) - length).toInt())
                return all.mid(body);
        }
        qFatal("The server did not answer.");
    }

    QJsonObject ask(const QByteArray& path, const QByteArray& body = {})
    {
        send(path, body);
        return QJsonDocument::fromJson(receive()).object();
    }

    QByteArray token;

private:
    QTcpSocket m_socket;
};

class SixPhones {
public:
    SixPhones(const QString& name, int times, int actions)
    {
        m_server.start(CLI_PROGRAM, {"serve", "--port", "0", "--library", playedLibrary(name, times, actions)});
        m_server.waitForReadyRead(600'000);
        const QJsonObject ready = QJsonDocument::fromJson(m_server.readLine()).object();
        for (int seat = 0; seat < 6; ++seat) {
            Line& line = m_lines.emplace_back(QUrl(ready["url"].toString()).port());
            line.token =
                line.ask("/api/join",
                         compactJson({{"code", ready["codes"].toObject()[seat % 2 == 0 ? "red" : "blue"]}}))["token"]
                    .toString()
                    .toUtf8();
        }
        const QJsonObject view = m_lines.front().ask("/api/view");
        m_revision = view["revision"].toInteger();
        const QJsonObject units = view["units"].toObject();
        for (auto unit = units.begin(); unit != units.end(); ++unit) {
            if (const QJsonObject it = unit->toObject(); it["status"] == "steady")
                m_shot[it["side"] == "red" ? "unit" : "target"] = unit.key();
        }
    }

    ~SixPhones()
    {
        m_server.kill();
        m_server.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(SixPhones)

    /// Milliseconds until the shooter has his answer and the other five their news. The shot is then undone.
    double shoot()
    {
        Line& shooter = m_lines.front();
        auto others = m_lines | std::views::drop(1);
        for (Line& line : others)
            line.send("/api/view?after=" + QByteArray::number(m_revision));
        shooter.ask("/api/seat");

        QElapsedTimer timer;
        timer.start();
        shooter.send("/api/play", compactJson({{"id", ++m_requests}, {"action", m_shot}}));
        if (!shooter.receive().contains("\"done\":true"))
            qFatal("The shot was refused.");
        for (Line& line : others)
            updateBytes = line.receive().size();
        const auto taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;

        shooter.ask("/api/undo", compactJson({{"id", ++m_requests}}));
        m_revision = shooter.ask("/api/view?after=" + QByteArray::number(m_revision))["revision"].toInteger();
        return taken;
    }

    /// One on each connection, for a small file that the network's thread serves by itself.
    void sixBareRequests()
    {
        for (Line& line : m_lines) {
            line.send("/");
            line.receive();
        }
    }

    qsizetype updateBytes = 0;

private:
    QProcess m_server;
    std::list<Line> m_lines;
    QJsonObject m_shot{{"do", "fire"}};
    qint64 m_revision = 0;
    int m_requests = 0;
};

void measurePhones()
{
    SixPhones large("phones-large", 10, 10'000);
    SixPhones usual("phones", 1, 200);
    BareCommit commit;
    std::vector<double> shots;
    std::vector<double> largeShots;
    std::vector<double> bare;
    for (int round = 0; round < 200; ++round) {
        shots.push_back(usual.shoot());
        largeShots.push_back(large.shoot());
        bare.push_back(milliseconds(1, [&] {
            commit();
            usual.sixBareRequests();
        }));
    }
    atMost("A phone's shot reaching five others, against a bare commit and six bare requests",
           {median(shots), median(bare)}, 3);
    atMost("The same with 720 units and 10,000 actions, against 72 and 200", {median(largeShots), median(shots)}, 1.2);
    figure("What a shot sends to each phone", static_cast<double>(usual.updateBytes), "bytes");
}

const Benchmark phones("phones", measurePhones);

} // namespace
} // namespace battlesheet::bench
