#include "phones/LongPolls.h"

#include "formats/Json.h"
#include "phones/PageFeed.h"
#include "phones/PhoneLanguage.h"
#include "phones/StateFeed.h"
#include "phones/ViewJson.h"

namespace battlesheet {

namespace {

using namespace std::chrono_literals;

constexpr auto longestWait = 20s;
/// A phone that walks out of range leaves its requests behind.
constexpr int mostWaitersASeat = 4;

bool isFromPage(const HttpRequest& request)
{
    return request.path == "/api/view";
}

} // namespace

LongPolls::LongPolls(OpenFights& fights, const PhoneSeats& seats) : m_fights(fights), m_seats(seats)
{
    connect(&fights.session(), &Session::settled, this, &LongPolls::noteChange);
    connect(&fights, &OpenFights::habitsChanged, this, &LongPolls::noteChange);
    for (const auto signal : {&OpenFights::opened, &OpenFights::changed, &OpenFights::dropped})
        connect(&fights, signal, this, &LongPolls::noteChange);
    m_tick.setInterval(250ms);
    connect(&m_tick, &QTimer::timeout, this, &LongPolls::answerDue);
}

void LongPolls::take(const HttpRequest& request, const PhoneSeat& seat, const HttpServer::Respond& respond)
{
    refreshFeeds();
    Feed& feed = feedFor(request, seat.playerIn(m_fights.session(), {}).viewer);
    const qint64 after = request.query.queryItemValue("after").toLongLong();
    const std::chrono::seconds wait =
        request.query.hasQueryItem("wait")
            ? std::clamp(std::chrono::seconds(request.query.queryItemValue("wait").toInt()), 0s, longestWait)
            : longestWait;
    const Waiter waiter{.seat = seat.author.seat,
                        .feed = &feed,
                        .after = after,
                        .deadline = QDeadlineTimer(wait),
                        .respond = respond,
                        .pageLanguage = isFromPage(request) ? std::optional(languageOf(request)) : std::nullopt};
    if (after != feed.revision() || wait == 0s) {
        respond(updateFor(waiter));
        return;
    }

    if (std::ranges::count(m_waiters, waiter.seat, &Waiter::seat) >= mostWaitersASeat) {
        std::ranges::find(m_waiters, waiter.seat, &Waiter::seat)->deadline = QDeadlineTimer(0);
        answerDue();
    }
    m_waiters.push_back(waiter);
    if (!m_tick.isActive())
        m_tick.start();
}

void LongPolls::answerDue()
{
    refreshFeeds();
    m_waiters.remove_if([this](const Waiter& waiter) {
        const bool isDue = waiter.feed->revision() != waiter.after || waiter.deadline.hasExpired();
        if (isDue) {
            waiter.respond(updateFor(waiter));
            emit answered(waiter.seat);
        }
        return isDue;
    });
}

bool LongPolls::isWaiting(int seat) const
{
    return std::ranges::count(m_waiters, seat, &Waiter::seat) > 0;
}

void LongPolls::dismiss(std::optional<int> seat, const HttpReply& reply)
{
    m_waiters.remove_if([&](const Waiter& waiter) {
        const bool goes = !seat || waiter.seat == seat;
        if (goes) {
            waiter.respond(reply);
            emit answered(waiter.seat);
        }
        return goes;
    });
}

void LongPolls::clear()
{
    m_waiters.clear();
    m_feeds.clear();
    m_tick.stop();
}

Feed& LongPolls::feedFor(const HttpRequest& request, Viewer viewer)
{
    const Language language = languageOf(request);
    QString key = QString::number(viewer.confinedTo ? viewer.confinedTo->value : -1);
    if (isFromPage(request))
        key += languageCodeOf(request) + QString::number(qToUnderlying(language.lengths()));
    std::unique_ptr<Feed>& feed = m_feeds[key];
    if (!feed) {
        // Each feed of each start counts in a range of its own, so that no revision is ever taken for another's.
        const qint64 base = (qint64{m_seats.starts} * 1'000 + m_feedsEver++ % 1'000) * 1'000'000;
        if (isFromPage(request))
            feed = std::make_unique<PageFeed>(m_fights, viewer, base, language);
        else
            feed = std::make_unique<StateFeed>(m_fights, viewer, base);
        feed->refresh();
    }
    return *feed;
}

HttpReply LongPolls::updateFor(const Waiter& waiter) const
{
    const QByteArray& shared = waiter.feed->since(waiter.after);
    const PhoneSeat* seat = m_seats.withId(waiter.seat);
    if (!seat || !waiter.pageLanguage)
        return {HttpStatus::Ok, shared};
    // The shared part is written once for all, and the seat's own is set in after its opening brace.
    const TableView view(m_fights, seat->playerIn(m_fights.session(), *waiter.pageLanguage));
    return {HttpStatus::Ok, "{\"seat\":" + compactJson(seatJson(view, m_seats, *seat)) + ',' + shared.mid(1)};
}

void LongPolls::noteChange()
{
    if (!m_feeds.empty() && !std::exchange(m_feedsAreStale, true))
        QMetaObject::invokeMethod(this, &LongPolls::answerDue, Qt::QueuedConnection);
}

void LongPolls::refreshFeeds()
{
    if (std::exchange(m_feedsAreStale, false)) {
        for (const auto& [key, feed] : m_feeds)
            feed->refresh();
    }
}

} // namespace battlesheet
