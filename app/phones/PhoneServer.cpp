#include "phones/PhoneServer.h"

#include "formats/Json.h"
#include "phones/Invitations.h"
#include "phones/Networks.h"
#include "phones/PageFiles.h"
#include "phones/PhoneCall.h"
#include "phones/PhoneLanguage.h"
#include "session/SessionAlbum.h"

#include <QTimer>

namespace battlesheet {

namespace {

using namespace std::chrono_literals;

constexpr auto connectedFor = 10s;

HttpReply noSeat(const Language& language)
{
    return errorReply(HttpStatus::Unauthorized,
                      {language.tr("This phone has no seat in this battle. Scan your side’s code, or type it.")});
}

} // namespace

PhoneServer::PhoneServer(OpenFights& fights, QObject* parent)
    : QObject(parent),
      m_fights(fights),
      m_uploads(fights.session()),
      m_seats(PhoneSeats::of(session().library(), session().id()).value_or(PhoneSeats())),
      m_polls(fights, m_seats)
{
    connect(this, &PhoneServer::seatsChanged, this, &PhoneServer::allowUploads);
    connect(this, &PhoneServer::runningChanged, this, &PhoneServer::allowUploads);
    connect(&m_polls, &LongPolls::answered, this, &PhoneServer::noteHeard);
    connect(&session(), &Session::changed, this, [this](const Step& step) {
        bool isChanged = false;
        for (PhoneSeat& seat : m_seats.seats)
            isChanged |= seat.seen.follow(step);
        // The session cannot write while it signals. If this fails, the seats' next change stores it.
        if (isChanged && isRunning())
            QTimer::singleShot(0, this, [this] { std::ignore = editSeats([](PhoneSeats&) {}); });
    });
}

bool PhoneServer::isServedByAnother() const
{
    return !m_lock && ServingLock::isHeld(session().library().path(), session().id());
}

Result<> PhoneServer::checkOurs() const
{
    if (isServedByAnother())
        return failure(local.tr("Another program is serving this battle to phones. Stop it first."), {}, Fault::Busy);
    return {};
}

Result<> PhoneServer::editSeats(const std::function<void(PhoneSeats&)>& change)
{
    // While it runs, nobody else can have changed them.
    const auto present = [this]() -> Result<PhoneSeats> {
        return isRunning() ? m_seats : PhoneSeats::of(session().library(), session().id());
    };
    return checkOurs().and_then(present).and_then([&](PhoneSeats changed) {
        change(changed);
        return changed.store(session()).map([&] {
            m_seats = std::move(changed);
            emit seatsChanged();
        });
    });
}

Result<> PhoneServer::start(const QString& address, quint16 port, const HttpLimits& limits)
{
    stop();
    const auto handler = [this](const HttpRequest& request, const HttpServer::Respond& respond) {
        handle(request, respond);
    };
    const Result<> started =
        ServingLock::take(session().library().path(), session().id())
            .and_then([&](std::unique_ptr<ServingLock> lock) {
                m_lock = std::move(lock);
                return HttpServer::listen(address, port, {ownNames(), pageFiles(), limits}, this, handler);
            })
            .and_then([&](std::unique_ptr<HttpServer> http) {
                const auto note = [&](PhoneSeats& seats) {
                    seats.address = address.toStdString();
                    seats.port = http->port();
                    seats.starts += 1;
                };
                return editSeats(note).map([&] { m_http = std::move(http); });
            });
    if (!started) {
        m_lock.reset();
        return started;
    }
    m_awake = std::make_unique<KeepAwake>(KeepAwake::What::Computer);
    emit runningChanged();
    return started;
}

void PhoneServer::stop()
{
    if (!std::exchange(m_http, nullptr))
        return;
    m_lock.reset();
    m_awake.reset();
    m_polls.clear();
    m_heard.clear();
    emit runningChanged();
}

QUrl PhoneServer::url(const std::string& code) const
{
    return joinUrl(m_seats, code);
}

std::optional<std::chrono::seconds> PhoneServer::silenceOf(int seat) const
{
    if (m_polls.isWaiting(seat))
        return 0s;
    const auto heard = m_heard.find(seat);
    if (heard == m_heard.end())
        return std::nullopt;
    return std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - heard->second);
}

void PhoneServer::noteHeard(int seat)
{
    m_heard[seat] = std::chrono::steady_clock::now();
}

bool PhoneServer::isConnected(int seat) const
{
    return silenceOf(seat).value_or(connectedFor) < connectedFor;
}

void PhoneServer::allowUploads()
{
    QByteArrayList authorizations;
    for (const PhoneSeat& seat : m_seats.seats) {
        if (seat.author.side)
            authorizations << "Bearer " + QByteArray::fromStdString(seat.token);
    }
    if (m_http)
        m_http->allowUploads(PhotoUploads::route, authorizations);
}

Result<> PhoneServer::removeSeat(int seat)
{
    return editSeats([seat](PhoneSeats& all) {
               std::erase_if(all.seats, [seat](const PhoneSeat& it) { return it.author.seat == seat; });
           })
        .map([&] { m_polls.dismiss(seat, noSeat({})); });
}

Result<> PhoneServer::changeCodes()
{
    return editSeats([](PhoneSeats& seats) { seats.drawCodes(); });
}

Result<> PhoneServer::setHidesSheets(bool hides)
{
    // Whoever is waiting was promised another view. Each asks again, and gets the whole of the new one.
    return checkOurs().and_then([&] { return session().setHidesSheets(hides); }).map([this] {
        m_polls.dismiss(std::nullopt, errorReply(HttpStatus::Unavailable, {local.tr("Try again")}));
        m_polls.clear();
        emit seatsChanged();
    });
}

const PhoneSeat* PhoneServer::seatOf(const HttpRequest& request) const
{
    const QByteArray authorization = request.header("authorization");
    const PhoneSeat* seat = authorization.startsWith("Bearer ") ? m_seats.withToken(authorization.mid(7)) : nullptr;
    return seat && (seat->author.side || !session().hidesSheets()) ? seat : nullptr;
}

PhoneCall PhoneServer::callOf(const HttpRequest& request, const PhoneSeat& seat)
{
    const Player player = seat.playerIn(session(), languageOf(request));
    const auto editSeat = [this, id = seat.author.seat](const std::function<void(PhoneSeat&)>& change) {
        return editSeats([&](PhoneSeats& all) {
            if (PhoneSeat* own = all.withId(id)) {
                change(*own);
                own->seen.forgetOld(session().history());
            }
        });
    };
    return {request,
            m_seats,
            seat,
            {m_fights, player},
            [this, player](OpenFights::Alongside alongside) {
                return PlayerCommands(m_fights, player, std::move(alongside));
            },
            phoneStoreOf(session()),
            albumOf(session()),
            editSeat,
            [this](const Result<>& outcome) { outcome ? emit wrote() : emit couldNotWrite(outcome.error()); }};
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
    const PhoneSeat* seat = seatOf(request);
    if (!seat) {
        respond(noSeat(language));
        return;
    }
    noteHeard(seat->author.seat);

    if (request.method == "GET" && (request.path == "/api/state" || request.path == "/api/view")) {
        m_polls.take(request, *seat, respond);
        return;
    }
    if (request.method == "POST") {
        // A tap that was meant for the evening's last battle must not land in this one.
        if (const QByteArray meant = request.header("x-battle");
            !meant.isEmpty() && meant.toLongLong() != qToUnderlying(session().id())) {
            respond(errorReply(HttpStatus::Ok, {language.tr("Another battle has begun.")}));
            return;
        }
        // Whose half-bound it is, and so what a seat may do, must be judged on the battle as it stands.
        std::ignore = session().refresh();
    }
    const PhoneCall call = callOf(request, *seat);
    if (request.method == "POST" && request.path == PhotoUploads::route) {
        m_uploads.take(call, respond);
        return;
    }
    respond((request.method == "POST" ? answerAction(call) : answerQuery(call)).value_or(notFound));
    m_polls.answerDue();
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
    if (!seat || (!seat->author.side && session().hidesSheets())) {
        m_guesses.noteWrong(request.peer, now);
        return errorReply(HttpStatus::Forbidden, {language.tr("That is not one of this battle’s codes.")});
    }

    const QString name = body->value("name").toString().simplified();
    const QString id = body->value("id").toString();
    if (name.size() > PhoneSeats::longestName || id.size() > limits::nameLength)
        return errorReply(HttpStatus::TooLarge,
                          {language.say("A name may have at most %1 characters.", PhoneSeats::longestName)});
    // A phone that has a seat shows the other side's code, to play for both.
    if (const PhoneSeat* own = body->value("shares").toBool() ? seatOf(request) : nullptr) {
        if (session().hidesSheets() || !own->author.side || seat->author.side != enemyOf(*own->author.side))
            return errorReply(
                HttpStatus::Forbidden,
                {language.tr("To share a phone, sheets must be open and the code must be the other side’s.")});
        const auto shared =
            editSeats([seatId = own->author.seat](PhoneSeats& all) { all.withId(seatId)->sharesPhone = true; });
        return shared ? jsonReply({{"ok", true}}) : notSavedReply(language);
    }
    seat->author.name = name.isEmpty() ? language.say("phone %1", m_seats.seatsEver + 1).toStdString()
                                       : playerNamed(session().battle(), seat->author.side, name);
    seat->joinId = id.toStdString();
    seat->seen = NewsSeen::allOf(session().history());

    // The page asks for its player's seat by his name, since a new address or a locked-down browser loses its token.
    const PhoneSeat* held = seatOf(request);
    const auto isSame = [&](const PhoneSeat& it) {
        const bool isNamesake = isSameName(it.author.name, name);
        const bool isRepeat = !id.isEmpty() && it.joinId == seat->joinId && (name.isEmpty() || isNamesake);
        return it.author.side == seat->author.side &&
               (isRepeat || (body->value("returns").toBool() && (isNamesake || (&it == held && name.isEmpty()))));
    };
    if (const auto earlier = std::ranges::find_if(m_seats.seats, isSame); earlier != m_seats.seats.end())
        return jsonReply({{"ok", true}, {"token", display(earlier->token)}});
    if (std::ssize(m_seats.seats) >= PhoneSeats::most)
        return errorReply(HttpStatus::TooOften,
                          {language.say("All %1 seats are taken. The umpire can remove one.", PhoneSeats::most)});

    const auto added = editSeats([&](PhoneSeats& all) {
        ++all.seatsEver;
        all.seats.push_back(*seat);
    });
    if (added)
        return jsonReply({{"ok", true}, {"token", display(seat->token)}});
    emit couldNotWrite(added.error());
    return notSavedReply(language);
}

} // namespace battlesheet
