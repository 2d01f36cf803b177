#pragma once

#include "phones/GuessLimiter.h"
#include "phones/LongPolls.h"
#include "phones/PhoneCall.h"
#include "phones/PhoneSeats.h"
#include "phones/PhotoUploads.h"
#include "phones/http/HttpServer.h"
#include "power/KeepAwake.h"
#include "store/ServingLock.h"

#include <QObject>
#include <QUrl>

#include <chrono>

namespace battlesheet {

/// Serves one session to the players' phones. They send actions and are sent views: every rule is played here, on the
/// laptop's own `OpenFights`. It opens no socket until `start`.
class PhoneServer : public QObject {
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 8470;

    /// The fights must outlive it.
    explicit PhoneServer(OpenFights& fights, QObject* parent = nullptr);

    Result<> start(const QString& address, quint16 port, const HttpLimits& limits = {});
    void stop();
    bool isRunning() const { return m_http != nullptr; }
    bool isServedByAnother() const;
    /// With a code, the address that joins by it. The code is in the fragment, which a browser sends to nobody.
    QUrl url(const std::string& code = {}) const;

    OpenFights& fights() const { return m_fights; }
    const PhoneSeats& seats() const { return m_seats; }
    /// How long ago the seat's phone was last heard from, if it has been since the server started.
    std::optional<std::chrono::seconds> silenceOf(int seat) const;
    bool isConnected(int seat) const;

    /// It fails while another program serves the battle, since that would never hear of the change.
    Result<> editSeats(const std::function<void(PhoneSeats&)>& change);
    Result<> removeSeat(int seat);
    /// Phones that have joined keep their seats.
    Result<> changeCodes();
    Result<> setHidesSheets(bool hides);

signals:
    void runningChanged();
    /// The seats, the codes or the hiding of sheets.
    void seatsChanged();
    /// One or the other follows every try to write what a phone has sent.
    void wrote();
    void couldNotWrite(const battlesheet::Error& error);

private:
    Session& session() const { return m_fights.session(); }
    Result<> checkOurs() const;
    const PhoneSeat* seatOf(const HttpRequest& request) const;
    PhoneCall callOf(const HttpRequest& request, const PhoneSeat& seat);
    void handle(const HttpRequest& request, const HttpServer::Respond& respond);
    HttpReply join(const HttpRequest& request, const Language& language);
    void allowUploads();
    void noteHeard(int seat);

    OpenFights& m_fights;
    PhotoUploads m_uploads;
    PhoneSeats m_seats;
    GuessLimiter m_guesses;
    LongPolls m_polls;
    std::map<int, std::chrono::steady_clock::time_point> m_heard;
    std::unique_ptr<ServingLock> m_lock;
    std::unique_ptr<KeepAwake> m_awake;
    std::unique_ptr<HttpServer> m_http;
};

} // namespace battlesheet
