#include "phones/PhoneServer.h"

#include "formats/Json.h"
#include "phones/Invitations.h"
#include "phones/Networks.h"
#include "phones/PageFiles.h"
#include "phones/PhoneCall.h"
#include "phones/StateFeed.h"

#include <QDateTime>

namespace battlesheet {

namespace {

using namespace std::chrono_literals;

constexpr auto longestWait = 20s;
constexpr auto connectedFor = 10s;
/// A phone that walks out of range leaves its requests behind.
constexpr int mostWaitersASeat = 4;
constexpr qsizetype longestSeatName = 40;
constexpr std::size_t mostFinishedKept = 30;

/// The first of `Accept-Language` that ships. Browsers list them best first.
QString languageCode(const HttpRequest& request)
{
    static const QStringList shipped = languages();
    for (const QByteArray& wanted : request.header("accept-language").split(',')) {
        if (QString code = QString::fromLatin1(wanted).trimmed().section(u';', 0, 0).section(u'-', 0, 0).toLower();
            shipped.contains(code))
            return code;
    }
    return shipped.first();
}

bool wantsCentimetres(const HttpRequest& request)
{
    return request.header("x-lengths") == "cm";
}

Language languageOf(const HttpRequest& request)
{
    static std::map<QString, Language> loaded;
    const QString code = languageCode(request);
    return loaded.try_emplace(code, code)
        .first->second.withLengths(wantsCentimetres(request) ? Lengths::Centimetres : Lengths::AsInRules);
}

HttpReply noSeat(const Language& language)
{
    return errorReply(HttpStatus::Unauthorized, {language.tr("This phone has no seat. Join with a code.")});
}

} // namespace

PhoneServer::PhoneServer(OpenExchanges& exchanges, QObject* parent)
    : QObject(parent), m_exchanges(exchanges), m_uploads(exchanges.session())
{
    connect(this, &PhoneServer::seatsChanged, this, &PhoneServer::allowUploads);
    connect(this, &PhoneServer::runningChanged, this, &PhoneServer::allowUploads);
    connect(&session(), &Session::settled, this, &PhoneServer::noteChange);
    connect(&exchanges, &OpenExchanges::habitsChanged, this, &PhoneServer::noteChange);
    for (const auto signal : {&OpenExchanges::opened, &OpenExchanges::changed, &OpenExchanges::dropped})
        connect(&exchanges, signal, this, &PhoneServer::noteChange);
    connect(&exchanges, &OpenExchanges::finished, this, [this](ExchangeId id) {
        if (m_finished.size() >= mostFinishedKept)
            m_finished.erase(m_finished.begin());
        m_finished[id] = session().history().entries().back();
    });
    m_tick.setInterval(250ms);
    connect(&m_tick, &QTimer::timeout, this, &PhoneServer::answerWaiters);
}

Result<> PhoneServer::edit(const std::function<void(PhoneSeats&)>& change)
{
    return PhoneSeats::of(session()).and_then([&](PhoneSeats changed) {
        change(changed);
        return changed.store(session()).map([&] {
            m_seats = std::move(changed);
            emit seatsChanged();
        });
    });
}

Result<> PhoneServer::start(const QString& address, quint16 port, const HttpLimits& limits)
{
    m_http.reset();
    m_waiters.clear();
    m_feeds.clear();
    const auto handler = [this](const HttpRequest& request, const HttpServer::Respond& respond) {
        handle(request, respond);
    };
    Result<> started = HttpServer::listen(address, port, {ownNames(), pageFiles(), limits}, this, handler)
                           .and_then([&](std::unique_ptr<HttpServer> http) {
                               return edit([&](PhoneSeats& seats) {
                                          seats.address = address.toStdString();
                                          seats.port = http->port();
                                          seats.starts += 1;
                                          seats.startedAt = QDateTime::currentSecsSinceEpoch();
                                      })
                                   .map([&] {
                                       m_http = std::move(http);
                                       m_tick.start();
                                   });
                           });
    emit runningChanged();
    return started;
}

Result<> PhoneServer::resume()
{
    // A library that cannot be read has said so already.
    const auto stored = PhoneSeats::of(session());
    if (!stored)
        return {};
    m_seats = *stored;
    if (!arePhonesOn(*stored))
        return {};
    return start(display(stored->address), static_cast<quint16>(stored->port));
}

Result<> PhoneServer::stop()
{
    m_http.reset();
    m_waiters.clear();
    m_feeds.clear();
    m_connectedUntil.clear();
    m_tick.stop();
    emit runningChanged();
    return edit([](PhoneSeats& seats) { seats.startedAt = 0; });
}

QUrl PhoneServer::url(const std::string& code) const
{
    return joinUrl(m_seats, code);
}

bool PhoneServer::isConnected(int seat) const
{
    const auto until = m_connectedUntil.find(seat);
    return until != m_connectedUntil.end() && !until->second.hasExpired();
}

void PhoneServer::allowUploads()
{
    QByteArrayList authorizations;
    for (const PhoneSeat& seat : m_seats.seats) {
        if (seat.side)
            authorizations << "Bearer " + QByteArray::fromStdString(seat.token);
    }
    if (m_http)
        m_http->allowUploads(PhotoUploads::route, authorizations);
}

void PhoneServer::dismiss(const std::function<bool(const Waiter&)>& which, const HttpReply& reply)
{
    m_waiters.remove_if([&](const Waiter& waiter) {
        const bool goes = which(waiter);
        if (goes)
            waiter.respond(reply);
        return goes;
    });
}

Result<> PhoneServer::removeSeat(int seat)
{
    return edit([seat](PhoneSeats& all) {
               std::erase_if(all.seats, [seat](const PhoneSeat& it) { return it.author.seat == seat; });
           })
        .map([&] { dismiss([seat](const Waiter& waiter) { return waiter.seat == seat; }, noSeat({})); });
}

Result<> PhoneServer::changeCodes()
{
    return edit([](PhoneSeats& seats) { seats.drawCodes(); });
}

Result<> PhoneServer::setHidesSheets(bool hides)
{
    // Whoever is waiting was promised another view. Each asks again, and gets the whole of the new one.
    return edit([hides](PhoneSeats& seats) { seats.hidesSheets = hides; }).map([this] {
        dismiss([](const Waiter&) { return true; }, errorReply(HttpStatus::Unavailable, {Tr::tr("Try again")}));
        m_feeds.clear();
    });
}

void PhoneServer::handle(const HttpRequest& request, const HttpServer::Respond& respond)
{
    const Language language = languageOf(request);
    const HttpReply notFound = {HttpStatus::NotFound, R"({"ok":false,"error":"There is no such route."})"};
    if (!request.path.startsWith("/api/")) {
        respond(notFound);
        return;
    }
    if (request.path == "/api/join" && request.method == "POST") {
        respond(join(request, language));
        return;
    }
    const QByteArray authorization = request.header("authorization");
    const PhoneSeat* seat = authorization.startsWith("Bearer ") ? m_seats.withToken(authorization.mid(7)) : nullptr;
    if (!seat) {
        respond(noSeat(language));
        return;
    }

    m_connectedUntil[seat->author.seat] = QDeadlineTimer(connectedFor);
    if (request.method == "GET" && (request.path == "/api/state" || request.path == "/api/view")) {
        poll(request, *seat, respond);
        return;
    }
    const PhoneCall call{
        m_exchanges, *seat, m_seats.viewerOf(*seat), language, request, [this](const Result<>& outcome) {
            if (outcome)
                emit wrote();
            else
                emit couldNotWrite(outcome.error());
        }};
    if (request.method == "POST" && request.path == PhotoUploads::route) {
        m_uploads.take(call, respond);
        return;
    }
    respond((request.method == "POST" ? answerAction(call) : answerQuery(call)).value_or(notFound));
    answerWaiters();
}

HttpReply PhoneServer::join(const HttpRequest& request, const Language& language)
{
    const auto now = std::chrono::steady_clock::now();
    if (!m_guesses.mayTry(request.peer, now))
        return errorReply(HttpStatus::TooOften,
                          {language.tr("Too many wrong codes have been tried. Wait a few seconds.")});
    const auto body = parseJson(request.body);
    if (!body)
        return errorReply(HttpStatus::BadRequest, body.error());
    auto seat = m_seats.seatFor(body->value("code").toString());
    if (!seat) {
        m_guesses.noteWrong(request.peer, now);
        return errorReply(HttpStatus::Forbidden, {language.tr("That is not one of this battle’s codes.")});
    }

    const QString name = body->value("name").toString().simplified();
    const QString id = body->value("id").toString();
    if (name.size() > longestSeatName || id.size() > limits::nameLength)
        return errorReply(HttpStatus::TooLarge,
                          {language.say("A name may have at most %1 characters.", longestSeatName)});
    seat->author.name = (name.isEmpty() ? language.say("phone %1", seat->author.seat) : name).toStdString();
    seat->joinId = id.toStdString();

    const auto isRepeat = [&](const PhoneSeat& it) {
        return !id.isEmpty() && it.joinId == seat->joinId && it.side == seat->side &&
               (name.isEmpty() || it.author.name == seat->author.name);
    };
    if (const auto earlier = std::ranges::find_if(m_seats.seats, isRepeat); earlier != m_seats.seats.end())
        return jsonReply({{"ok", true}, {"token", display(earlier->token)}});
    if (std::ssize(m_seats.seats) >= PhoneSeats::most)
        return errorReply(HttpStatus::TooOften,
                          {language.say("All %1 seats are taken. The umpire can remove one.", PhoneSeats::most)});

    const auto added = edit([&](PhoneSeats& all) {
        seat->author.seat = ++all.seatsEver;
        all.seats.push_back(*seat);
    });
    if (added)
        return jsonReply({{"ok", true}, {"token", display(seat->token)}});
    emit couldNotWrite(added.error());
    return notSavedReply(language);
}

Feed& PhoneServer::feedFor(const HttpRequest& request, Viewer viewer)
{
    const bool isForPage = request.path == "/api/view";
    QString key = QString::number(viewer.confinedTo ? viewer.confinedTo->value : -1);
    if (isForPage)
        key += languageCode(request) + (wantsCentimetres(request) ? " cm" : "");
    std::unique_ptr<Feed>& feed = m_feeds[key];
    if (!feed) {
        // Each feed of each start counts in a range of its own, so that no revision is ever taken for another's.
        const qint64 base = (qint64{m_seats.starts} * 1'000 + m_feedsEver++ % 1'000) * 1'000'000;
        if (isForPage)
            feed = std::make_unique<PageFeed>(m_exchanges, viewer, base, languageOf(request), m_finished);
        else
            feed = std::make_unique<StateFeed>(m_exchanges, viewer, base);
        feed->refresh();
    }
    return *feed;
}

void PhoneServer::poll(const HttpRequest& request, const PhoneSeat& seat, const HttpServer::Respond& respond)
{
    refreshFeeds();
    Feed& feed = feedFor(request, m_seats.viewerOf(seat));
    const qint64 after = request.query.queryItemValue("after").toLongLong();
    const std::chrono::seconds wait =
        request.query.hasQueryItem("wait")
            ? std::clamp(std::chrono::seconds(request.query.queryItemValue("wait").toInt()), 0s, longestWait)
            : longestWait;
    if (after != feed.revision() || wait == 0s) {
        respond({HttpStatus::Ok, feed.since(after)});
        return;
    }

    const int number = seat.author.seat;
    if (std::ranges::count(m_waiters, number, &Waiter::seat) >= mostWaitersASeat) {
        std::ranges::find(m_waiters, number, &Waiter::seat)->deadline = QDeadlineTimer(0);
        answerWaiters();
    }
    m_waiters.push_back({number, &feed, after, QDeadlineTimer(wait), respond});
}

void PhoneServer::noteChange()
{
    if (m_http && !std::exchange(m_feedsAreStale, true))
        QMetaObject::invokeMethod(this, &PhoneServer::answerWaiters, Qt::QueuedConnection);
}

void PhoneServer::refreshFeeds()
{
    if (std::exchange(m_feedsAreStale, false)) {
        for (const auto& [key, feed] : m_feeds)
            feed->refresh();
    }
}

void PhoneServer::answerWaiters()
{
    refreshFeeds();
    m_waiters.remove_if([this](const Waiter& waiter) {
        m_connectedUntil[waiter.seat] = QDeadlineTimer(connectedFor);
        const bool isDue = waiter.feed->revision() != waiter.after || waiter.deadline.hasExpired();
        if (isDue)
            waiter.respond({HttpStatus::Ok, waiter.feed->since(waiter.after)});
        return isDue;
    });
}

} // namespace battlesheet
