#pragma once

#include "phones/GuessLimiter.h"
#include "phones/PageFeed.h"
#include "phones/PhoneSeats.h"
#include "phones/PhotoUploads.h"
#include "phones/http/HttpServer.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>
#include <QUrl>

#include <list>

namespace battlesheet {

/// Serves one session to the players' phones. They send actions and are sent views: every rule is played here, on the
/// laptop's own `OpenExchanges`. It opens no socket until `start`.
class PhoneServer : public QObject {
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 8470;

    /// The exchanges must outlive it.
    explicit PhoneServer(OpenExchanges& exchanges, QObject* parent = nullptr);

    Result<> start(const QString& address, quint16 port, const HttpLimits& limits = {});
    /// Starts again where it was, if it was still on when the program ended, within the last twelve hours.
    Result<> resume();
    Result<> stop();
    bool isRunning() const { return m_http != nullptr; }
    /// With a code, the address that joins by it. The code is in the fragment, which a browser sends to nobody.
    QUrl url(const std::string& code = {}) const;

    OpenExchanges& exchanges() const { return m_exchanges; }
    const PhoneSeats& seats() const { return m_seats; }
    bool isConnected(int seat) const;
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
    /// A request for the next revision, which has yet to be answered.
    struct Waiter {
        int seat = 0;
        Feed* feed = nullptr;
        qint64 after = 0;
        QDeadlineTimer deadline;
        HttpServer::Respond respond;
    };

    Session& session() const { return m_exchanges.session(); }
    Result<> edit(const std::function<void(PhoneSeats&)>& change);
    void handle(const HttpRequest& request, const HttpServer::Respond& respond);
    HttpReply join(const HttpRequest& request, const Language& language);
    Feed& feedFor(const HttpRequest& request, Viewer viewer);
    void poll(const HttpRequest& request, const PhoneSeat& seat, const HttpServer::Respond& respond);
    void allowUploads();
    void noteChange();
    void refreshFeeds();
    void answerWaiters();
    void dismiss(const std::function<bool(const Waiter&)>& which, const HttpReply& reply);

    OpenExchanges& m_exchanges;
    PhotoUploads m_uploads;
    PhoneSeats m_seats;
    GuessLimiter m_guesses;
    PageFeed::Finished m_finished;
    /// By route, viewer, language and unit of length.
    std::map<QString, std::unique_ptr<Feed>> m_feeds;
    qint64 m_feedsEver = 0;
    bool m_feedsAreStale = false;
    std::list<Waiter> m_waiters;
    std::map<int, QDeadlineTimer> m_connectedUntil;
    QTimer m_tick;
    std::unique_ptr<HttpServer> m_http;
};

} // namespace battlesheet
