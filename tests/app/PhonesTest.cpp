// The laptop's side of phones, in the real window. tests/phones has the routes and the page.

#include "Desk.h"
#include "Mishaps.h"
#include "formats/Json.h"
#include "library/Sequels.h"
#include "phones/EveningServing.h"
#include "phones/Networks.h"
#include "phones/PhoneServer.h"

#include <QApplication>
#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListView>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcess>
#include <QTcpSocket>
#include <QTest>
#include <QTreeWidget>
#include <QUuid>

#include <cmath>
#include <list>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr int aLongTime = 240'000;

/// Its requests are answered by the window, which must be left to run meanwhile.
class Phone {
public:
    Phone(const PhoneServer& server, SideIndex side, const QByteArray& more = {}) : m_url(server.url())
    {
        m_network.setProxy(QNetworkProxy::NoProxy);
        m_token =
            post("join", "{'name': 'Bob', 'code': '" + QByteArray::fromStdString(server.seats().codes.at(side.value)) +
                             "'" + more + "}")["token"]
                .toString();
    }

    QJsonObject post(const QString& route, const QByteArray& text)
    {
        QJsonObject body = json(text);
        body["id"] = QUuid::createUuid().toString();
        QNetworkRequest request(m_url.resolved(QUrl("api/" + route)));
        request.setRawHeader("Authorization", "Bearer " + m_token.toUtf8());
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        const std::unique_ptr<QNetworkReply> reply(m_network.post(request, compactJson(body)));
        if (!QTest::qWaitFor([&] { return reply->isFinished(); }, aLongTime))
            qFatal("The window did not answer.");
        QJsonObject answer = QJsonDocument::fromJson(reply->readAll()).object();
        answer["status"] = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        return answer;
    }

private:
    QUrl m_url;
    QString m_token;
    QNetworkAccessManager m_network;
};

PhoneServer& serve(Desk& desk)
{
    desk.choose("phones");
    auto* networks = desk.find<QComboBox>("network");
    networks->setCurrentIndex(networks->findData("127.0.0.1"));
    desk.click("startPhones");
    return desk.window().battlePage()->phones();
}

bool goBackToBoard(Desk& desk)
{
    desk.find("phonesPanel")->close();
    desk.window().activateWindow();
    return QTest::qWaitForWindowActive(&desk.window());
}

const QByteArray crossing = "{'action': {'do': 'cross', 'unit': 'A1', 'box': [1, 1, 1]}}";

} // namespace

class PhonesTest : public QObject {
    Q_OBJECT

private slots:
    void aBrowserJoinsByThePicture()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs zbarimg and Chromium, which the tests have only on Unix.");
#endif
        Desk desk(sample("club-night"), {1366, 730});
        QVERIFY(!desk.window().battlePage()->phones().isRunning());
        const PhoneServer& server = serve(desk);
        QVERIFY(desk.find("phonesAdvice"));
        QVERIFY(desk.find("qr0")->height() >= 250 && desk.find("qr0")->grab().save(desk.file("code.png")));
        QProcess camera;
        camera.start("zbarimg", {"--raw", "--quiet", "--nodbus", desk.file("code.png")});
        QVERIFY(camera.waitForFinished(aLongTime));
        const QString address = QString::fromUtf8(camera.readAllStandardOutput()).trimmed();
        QCOMPARE(address, server.url().toString() + "#join/" + desk.text("code0"));

        QProcess browser;
        browser.start("node", {TEST_DATA "/../phones/scan.js", address});
        QTRY_VERIFY_WITH_TIMEOUT(browser.state() == QProcess::NotRunning, aLongTime);
        QVERIFY2(desk.actions() == 1, browser.readAllStandardError());
        QCOMPARE(desk.model().battle().state(desk.unit("A1")).sheet.crossedBoxes(), 3);
        QCOMPARE(desk.find<QListView>("log")->model()->index(0, 0).data(LogModel::SumsRole).toString(), "Ann");
        QCOMPARE(desk.find<QTreeWidget>("seats")->topLevelItem(0)->text(0), "Ann");
    }

    void phonesPlayWithoutDisturbingTheUmpire()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        Phone phone(serve(desk), bothSides[0]);
        QVERIFY(goBackToBoard(desk));
        desk.type("b1 f h1\np6");
        const QPoint form = desk.find("fightForm")->mapToGlobal(QPoint());

        phone.post("play", crossing);
        phone.post("open", "{'action': {'do': 'morale', 'unit': 'A2'}}");
        QCOMPARE(desk.find("fightForm")->mapToGlobal(QPoint()), form);
        desk.type("4");
        QVERIFY(desk.formRows().at(1).endsWith("| 64"));

        // He can answer anyone's fight.
        desk.press(Qt::Key_2, Qt::AltModifier);
        desk.type("p");
        QCOMPARE(desk.text("outcome"), "A2 holds");

        // A phone finishes the fight that he left in hand, while he types on another page.
        desk.type("a3 morale\n");
        const QByteArray held = QByteArray::number(qToUnderlying(desk.seat().at<Answering>()->id));
        desk.window().showPage("sessions");
        const QWidget* typing = QApplication::focusWidget();
        QCOMPARE(phone.post("answer", "{'exchange': " + held + ", 'dice': {'morale': 5}}")["done"], true);
        QCOMPARE(QApplication::focusWidget(), typing);
    }

    void theUmpireRemovesASeatAndChangesTheCodes()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        const PhoneServer& server = serve(desk);
        Phone first(server, bothSides[0]);
        Phone second(server, bothSides[0]);
        first.post("open", "{'action': {'do': 'fire', 'unit': 'A1', 'target': 'G3'}}");
        const QByteArray oldCode = desk.text("code0").toUtf8();
        desk.click("changeCodes");
        auto* seats = desk.find<QTreeWidget>("seats");
        QCOMPARE(seats->topLevelItem(0)->text(3), "Move tests: 6 troops · fight 1 waits for Eastern host");
        QCOMPARE(first.post("join", "{'code': '" + oldCode + "'}")["status"], 403);

        desk.click(seats->viewport(), seats->visualItemRect(seats->topLevelItem(0)).center());
        desk.doubleClick(desk.find("removeSeat"), {8, 8});
        QCOMPARE(seats->topLevelItemCount(), 1);

        QCOMPARE(first.post("play", crossing)["status"], 401);
        QCOMPARE(second.post("play", crossing)["status"], 200);

        desk.click(desk.find("hiddenSheets"), {8, 8});
        QCOMPARE(
            second.post("join", "{'code': '" + QByteArray::fromStdString(server.seats().watchCode) + "'}")["status"],
            403);
    }

    void servingOutlivesTheWindowUntilItIsStopped()
    {
        Desk desk(sample("club-night"));
        Phone phone(serve(desk), bothSides[0]);
        desk.reopen();
        QTRY_VERIFY_WITH_TIMEOUT(desk.window().battlePage()->phones().isRunning(), aLongTime);
        QCOMPARE(phone.post("play", crossing)["ok"], true);

        desk.click("phones");
        desk.click("startPhones");
        desk.reopen();
        VERIFY_OK(desk.window().battlePage()->serving().resume());
        QVERIFY(!desk.window().battlePage()->phones().isRunning());
    }

    void aHalfTypedDieGoesToNoOtherRow()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        Phone phone(serve(desk), bothSides[0]);
        QVERIFY(goBackToBoard(desk));
        desk.type("a1 f g3\n6");
        phone.post("answer", "{'exchange': " + QByteArray::number(qToUnderlying(desk.seat().fight()->draft.id)) +
                                 ", 'dice': {'control': 50}}");
        QVERIFY(desk.text("problem").startsWith("Someone else has just answered"));
        desk.type("417");
        QVERIFY(desk.formRows().at(0).endsWith("| 50") && desk.formRows().at(1).endsWith("| 17"));
    }

    void oneProgramServesAndAKilledOneIsNotResumed()
    {
        Desk desk(sample("club-night"));
        QProcess other;
        other.start(CLI_PROGRAM, {"serve", "--port", "0", "--library", desk.libraryPath()});
        QVERIFY(other.waitForReadyRead(aLongTime));
        const PhoneServer& server = serve(desk);
        desk.click(desk.find("hiddenSheets"), {8, 8});
        QVERIFY(!server.isRunning() && !desk.seat().session().hidesSheets());
        QVERIFY(desk.text("phonesNote").contains("Another program is serving"));

        other.kill();
        QVERIFY(other.waitForFinished(aLongTime));
        desk.reopen();
        VERIFY_OK(desk.window().battlePage()->serving().resume());
        QVERIFY(!desk.window().battlePage()->phones().isRunning());
    }

    void theEveningEndsTwelveHoursAfterItWasBegun()
    {
        Desk desk(sample("club-night"));
        serve(desk);
        const auto age = [&](int hours) {
            Library& library = desk.window().workspace().library();
            QJsonObject evening = library.preference("serving");
            evening["since"] = evening["since"].toInteger() - qint64{hours} * 3'600;
            std::ignore = library.setPreference("serving", evening);
            desk.reopen();
            std::ignore = desk.window().battlePage()->serving().resume();
            return desk.window().battlePage()->phones().isRunning();
        };
        QVERIFY(age(7));
        QVERIFY(!age(7));
    }

    void seatsGoOnToTheNextBattleButNotByAGuessToItsSecrets()
    {
        Desk desk(sample("club-night"));
        Phone phone(serve(desk), bothSides[0]);
        QCOMPARE(phone.post("play", crossing)["ok"], true);
        const auto startAndServe = [&](const Scenario& scenario) {
            std::ignore = desk.window().workspace().start(scenario);
            return QTest::qWaitFor([&] { return desk.window().battlePage()->phones().isRunning(); }, aLongTime);
        };

        Scenario swapped = sample("club-night");
        std::swap(swapped.sides[0], swapped.sides[1]);
        QVERIFY(startAndServe(swapped));
        QCOMPARE(phone.post("undo", "{}")["ok"], false);
        QCOMPARE(phone.post("play", "{'action': {'do': 'cross', 'unit': 'G1', 'box': [1, 1, 1]}}")["ok"],
                 desk.battle().sideOf(desk.unit("G1")) == bothSides[1]);

        const std::string oldCode = desk.window().battlePage()->phones().seats().codes[0];
        QVERIFY(startAndServe(sample("quatre-bras")));
        QCOMPARE(phone.post("undo", "{}")["status"], 401);
        QVERIFY(desk.window().battlePage()->phones().seats().codes[0] != oldCode);
    }

    void servingFollowsTheLaptopToAnotherNetwork()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux answers at every loopback address.");
#endif
        Desk desk(sample("club-night"));
        EveningServing& serving = desk.window().battlePage()->serving();
        QString address = "127.0.0.2";
        serving.setNetworkSource(
            [&] { return QList<Network>{{"wlan0", QNetworkInterface::Wifi, QHostAddress(address)}}; });
        desk.choose("phones");
        desk.click("startPhones");
        Phone before(serving.server(), bothSides[0]);
        QCOMPARE(before.post("play", crossing)["ok"], true);

        address = "127.0.0.3";
        serving.followNetwork();
        QVERIFY(desk.text("phonesAddress").contains(address));
        Phone rescanned(serving.server(), bothSides[0], ", 'returns': true");
        QCOMPARE(serving.server().seats().seats.size(), 1U);
        QCOMPARE(rescanned.post("undo", "{}")["ok"], true);
        desk.close();
    }

    void playersAreNamedAtTheLaptopOrOnTheirPhones()
    {
        Desk desk(sample("club-night"));
        Phone phone(serve(desk), bothSides[0]);
        phone.post("play", "{'action': {'do': 'set-player', 'troop': 'B', 'player': 'Bob'}}");
        desk.choose("players");
        auto* forces = desk.find<QTreeWidget>("forces");
        forces->topLevelItem(1)->setText(1, " Ren ");
        forces->topLevelItem(0)->child(0)->setText(1, "Sam");
        const auto rows = [&] {
            QStringList all;
            const auto* players = desk.find<QTreeWidget>("tonight");
            for (int row = 1; row < players->topLevelItemCount(); ++row)
                all << players->topLevelItem(row)->text(0) + ": " + players->topLevelItem(row)->text(1) + ": " +
                           players->topLevelItem(row)->text(3);
            return all;
        };
        QCOMPARE(rows(), (QStringList{"Bob: Left centre: Move tests: 1 troop", "Sam: Left wing: Move tests: 1 troop",
                                      "Ren: all of Western league: "}));
        QCOMPARE(desk.text("notDone"), "Not done yet: Bob · Bob: Move tests: 1 troop");
        phone.post("seat", "{'doneIn': 0}");
        QCOMPARE(desk.text("notDone"), "No phone is waited for.");
        phone.post("seat", "{'name': 'SAM'}");
        QCOMPARE(rows().filter("Sam: Left wing", Qt::CaseInsensitive).size(), 1);
        QVERIFY(rows().filter("SAM").isEmpty());
        desk.click("printPacks");
        QVERIFY(desk.find("printStatus"));
    }

    void threePairsPlayOnPhonesBesideTheWindow()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs Chromium, which the tests have only on Unix.");
#endif
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        const PhoneServer& server = serve(desk);
        QProcess browser;
        browser.start("node", {TEST_DATA "/../phones/evening.js", server.url(server.seats().codes[0]).toString(),
                               server.url(server.seats().codes[1]).toString()});
        // The script says when it wants the umpire to do something.
        QTRY_VERIFY_WITH_TIMEOUT(browser.canReadLine() || browser.state() == QProcess::NotRunning, aLongTime);
        QVERIFY2(browser.readLine().trimmed() == "next battle", browser.readAllStandardError());
        QCOMPARE(desk.battle().bound(), 2);
        QCOMPARE(desk.battle().unit(desk.unit("A1")).player, "Kit");

        Workspace& workspace = desk.window().workspace();
        VERIFY_OK(
            workspace.resume(playOnFrom(workspace.library(), *workspace.session(), desk.actions()).value()->id()));
        const int before = desk.actions();
        QTRY_VERIFY_WITH_TIMEOUT(browser.state() == QProcess::NotRunning, aLongTime);
        QVERIFY2(browser.exitCode() == 0, browser.readAllStandardError());
        QCOMPARE(desk.actions(), before + 1);
    }

#ifdef Q_OS_UNIX
    void whatCannotBeSavedIsNotDone()
    {
        Desk desk(sample("club-night"));
        Phone phone(serve(desk), bothSides[0]);
        QJsonObject answer;
        {
            const FullDisk full;
            answer = phone.post("play", crossing);
        }
        QCOMPARE(answer["status"], 503);
        QVERIFY(answer["error"].toString().startsWith("The laptop could not save this"));
        QCOMPARE(desk.actions(), 0);
        QVERIFY(desk.window().workspace().trouble());
    }
#endif

    void slowClientsHoldUpNeitherTheWindowNorAPhone()
    {
        Desk desk(sample("club-night"));
        PhoneServer& server = desk.window().battlePage()->phones();
        VERIFY_OK(server.start("127.0.0.1", 0, {.patience = std::chrono::hours(1)}));
        std::list<QTcpSocket> slow(250);
        for (QTcpSocket& socket : slow) {
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(server.url().port()));
            QVERIFY(socket.waitForConnected(aLongTime));
            socket.write("POST /api/join HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n\r\n{");
            socket.flush();
        }
        desk.clickBox("B1", {1, 1, 1});
        QCOMPARE(Phone(server, bothSides[0]).post("play", crossing)["ok"], true);
        QCOMPARE(desk.actions(), 2);
        QVERIFY(
            std::ranges::all_of(slow, [](const QTcpSocket& it) { return it.state() == QTcpSocket::ConnectedState; }));
    }

    void aRequestThatNeverEndsIsDropped()
    {
        QCOMPARE(HttpLimits().patience, std::chrono::seconds(10));
        const auto server =
            HttpServer::listen("127.0.0.1", 0, {.limits = {.patience = std::chrono::milliseconds(50)}}, this, {})
                .value();
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, server->port());
        socket.write("GET / HT");
        QTRY_COMPARE_WITH_TIMEOUT(socket.state(), QTcpSocket::UnconnectedState, aLongTime);
        QCOMPARE(socket.error(), QTcpSocket::RemoteHostClosedError);
    }

    void guessingACodeWouldTakeYears()
    {
        GuessLimiter limiter;
        int guesses = 0;
        auto now = GuessLimiter::Time() + std::chrono::hours(1);
        for (int second = 0; second < 3'600; ++second, now += std::chrono::seconds(1)) {
            for (int peer = 0; peer < 20; ++peer) {
                for (const QString address = QString::number(peer); limiter.mayTry(address, now); ++guesses)
                    limiter.noteWrong(address, now);
            }
        }
        const double years = std::pow(31, 6) / 3 / guesses / 24 / 365;
        QVERIFY2(years > 15 && years < 20, qPrintable(QString::number(years)));

        GuessLimiter one;
        while (one.mayTry("prankster", now))
            one.noteWrong("prankster", now);
        QVERIFY(one.mayTry("player", now));
    }

    void theLikeliestNetworkComesFirst()
    {
        QStringList order;
        for (const Network& network :
             ranked({{"lo", QNetworkInterface::Loopback, QHostAddress("127.0.0.1")},
                     {"vEthernet (Virtual switch)", QNetworkInterface::Ethernet, QHostAddress("172.20.0.1")},
                     {"docker0", QNetworkInterface::Ethernet, QHostAddress("172.17.0.1")},
                     {"eth1", QNetworkInterface::Ethernet, QHostAddress("169.254.7.7")},
                     {"eth0", QNetworkInterface::Ethernet, QHostAddress("10.0.0.5")},
                     {"wlan0", QNetworkInterface::Wifi, QHostAddress("192.168.1.5")}}))
            order << network.adapter.section(u' ', 0, 0);
        QCOMPARE(order.join(u' '), "wlan0 eth0 eth1 vEthernet docker0 lo");
    }
};

QTEST_MAIN(PhonesTest)
#include "PhonesTest.moc"
