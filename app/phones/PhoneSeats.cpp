#include "phones/PhoneSeats.h"

#include "formats/EntryJson.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <algorithm>

namespace battlesheet {

namespace {

constexpr int codeLength = 6;
constexpr int tokenLength = 32;

/// With none of 0, O, 1, I and L, which are mistaken for each other across a table.
std::string drawSecret(int length)
{
    constexpr std::string_view letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    std::string secret;
    while (std::ssize(secret) < length)
        secret += letters[QRandomGenerator::system()->bounded(static_cast<int>(letters.size()))];
    return secret;
}

/// By their hashes, so that the time it takes tells nothing of how near a guess was.
bool isSameSecret(QByteArrayView given, const std::string& secret)
{
    const auto hash = [](QByteArrayView bytes) { return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256); };
    return hash(given) == hash(secret);
}

} // namespace

void fields(Fields& object, PhoneSeat& seat)
{
    fields(object, seat.author);
    object.may("side", seat.side);
    object.need("token", seat.token, notBlank);
    object.may("joinId", seat.joinId);
    if (seat.side > bothSides[1])
        object.fail("side", explain({Reason::OutOfRange, {}, 0, 1}).cause);
}

void fields(Fields& object, PhoneSeats& all)
{
    object.need("codes", all.codes, notBlank);
    object.need("watchCode", all.watchCode, notBlank);
    object.may("seats", all.seats, Items{0, PhoneSeats::most});
    object.may("seatsEver", all.seatsEver);
    object.may("hidesSheets", all.hidesSheets);
    object.may("address", all.address);
    object.may("port", all.port, Within{0, 65'535});
    object.may("starts", all.starts, Within{0, 1'000'000});
    object.may("startedAt", all.startedAt);
}

PhoneStore phoneStoreOf(const Session& session)
{
    return {session.library().database(), session.id()};
}

Result<PhoneSeats> PhoneSeats::of(const Session& session)
{
    return phoneStoreOf(session).body().and_then([](const QByteArray& body) -> Result<PhoneSeats> {
        if (!body.isEmpty())
            return parseJson(body).and_then([](const QJsonObject& object) { return fromJson<PhoneSeats>(object); });
        PhoneSeats fresh;
        fresh.drawCodes();
        return fresh;
    });
}

Result<> PhoneSeats::store(Session& session) const
{
    return onLatest(session, [&] {
        return session.storeBeside([&] { return phoneStoreOf(session).setBody(compactJson(toJson(*this))); });
    });
}

void PhoneSeats::drawCodes()
{
    do {
        codes = {drawSecret(codeLength), drawSecret(codeLength)};
        watchCode = drawSecret(codeLength);
    } while (codes[0] == codes[1] || std::ranges::count(codes, watchCode) > 0);
}

const PhoneSeat* PhoneSeats::withToken(const QByteArray& token) const
{
    const auto found =
        std::ranges::find_if(seats, [&](const PhoneSeat& seat) { return isSameSecret(token, seat.token); });
    return found == seats.end() || (hidesSheets && !found->side) ? nullptr : &*found;
}

std::optional<PhoneSeat> PhoneSeats::seatFor(const QString& code) const
{
    const QByteArray typed = code.toUpper().remove(u' ').remove(u'-').toUtf8();
    PhoneSeat seat{.author = {seatsEver + 1}, .token = drawSecret(tokenLength)};
    for (const SideIndex side : bothSides) {
        if (isSameSecret(typed, codes.at(side.value)))
            seat.side = side;
    }
    return seat.side || (!hidesSheets && isSameSecret(typed, watchCode)) ? std::optional(seat) : std::nullopt;
}

} // namespace battlesheet
