#pragma once

#include "phones/Feed.h"
#include "phones/PhoneSeats.h"
#include "phones/http/HttpServer.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <list>

namespace battlesheet {

/// The phones' requests for the next revision of a `Feed`. Each is held until there is one, or its time is up.
class LongPolls : public QObject {
    Q_OBJECT

public:
    /// The fights and the seats must outlive it.
    LongPolls(OpenFights& fights, const PhoneSeats& seats);

    void take(const HttpRequest& request, const PhoneSeat& seat, const HttpServer::Respond& respond);
    void answerDue();
    bool isWaiting(int seat) const;
    /// Gives this reply to one seat's requests, or to everybody's.
    void dismiss(std::optional<int> seat, const HttpReply& reply);
    /// Forgets the requests and the feeds.
    void clear();

signals:
    void answered(int seat);

private:
    struct Waiter {
        int seat = 0;
        Feed* feed = nullptr;
        qint64 after = 0;
        QDeadlineTimer deadline;
        HttpServer::Respond respond;
        /// The page is also sent what is for its seat alone.
        std::optional<Language> pageLanguage;
    };

    Feed& feedFor(const HttpRequest& request, Viewer viewer);
    HttpReply updateFor(const Waiter& waiter) const;
    void noteChange();
    void refreshFeeds();

    OpenFights& m_fights;
    const PhoneSeats& m_seats;
    /// By route, viewer, language and unit of length.
    std::map<QString, std::unique_ptr<Feed>> m_feeds;
    qint64 m_feedsEver = 0;
    bool m_feedsAreStale = false;
    std::list<Waiter> m_waiters;
    QTimer m_tick;
};

} // namespace battlesheet
