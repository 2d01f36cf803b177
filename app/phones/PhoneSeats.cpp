#include "phones/PhoneSeats.h"

#include "formats/EntryJson.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <algorithm>
#include <limits>
#include <utility>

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
    object.need("token", seat.token, notBlank);
    object.may("joinId", seat.joinId);
    object.may("sharesPhone", seat.sharesPhone);
    std::vector<ActionId> seen(seat.seen.ids.begin(), seat.seen.ids.end());
    std::ranges::sort(seen);
    object.may("seen", seen);
    seat.seen.ids = {seen.begin(), seen.end()};
    std::vector<Entry> outdated;
    for (const auto& [id, entry] : seat.seen.outdated)
        outdated.push_back(*entry);
    object.may("outdated", outdated);
    for (const Entry& entry : outdated)
        seat.seen.outdated[entry.id] = std::make_shared<const Entry>(entry);
    object.may("doneIn", seat.doneIn);
    object.may("photographs", seat.photographs);
}

void fields(Fields& object, PhoneSeats& all)
{
    object.need("codes", all.codes, notBlank);
    object.need("watchCode", all.watchCode, notBlank);
    object.may("seats", all.seats, Items{0, PhoneSeats::most});
    object.may("seatsEver", all.seatsEver);

    object.may("address", all.address);
    object.may("port", all.port, Within{0, 65'535});
    object.may("starts", all.starts, Within{0, 1'000'000});
    // Format 2 kept these here.
    object.pass("hidesSheets");
    object.pass("startedAt");
}

PhoneStore phoneStoreOf(const Session& session)
{
    return {session.library().database(), session.id()};
}

Player PhoneSeat::playerIn(const Session& session, const Language& language) const
{
    return {author, {session.hidesSheets() ? author.side : std::nullopt}, language, sharesPhone};
}

Result<PhoneSeats> PhoneSeats::of(Library& library, SessionId session)
{
    return PhoneStore(library.database(), session).body().and_then([](const QByteArray& body) -> Result<PhoneSeats> {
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

PhoneSeats PhoneSeats::carriedTo(const Session& next, const std::array<QString, 2>& sidesBefore) const
{
    const Battle& battle = next.battle();
    const auto nameOf = [&](SideIndex side) { return display(battle.side(side).name); };
    // Where a side has secrets, nobody is put on it by a guess, and an old code must not open it.
    const bool hasSecrets = next.hidesSheets() || std::ranges::any_of(battle.order().sides, [](const Side& it) {
                                return !it.briefing.empty();
                            });
    const auto sideFor = [&](const Author& author) -> std::optional<SideIndex> {
        const auto plays = [&](SideIndex side) {
            return std::ranges::any_of(battle.unitsOf(side),
                                       [&](UnitIndex it) { return battle.unit(it).player == author.name; });
        };
        const SideIndex same = author.side.value();
        if (plays(same) != plays(enemyOf(same)))
            return plays(same) ? same : enemyOf(same);
        for (const SideIndex side : {same, enemyOf(same)}) {
            if (nameOf(side) == sidesBefore.at(same.value))
                return side;
        }
        return hasSecrets ? std::nullopt : std::optional(same);
    };

    PhoneSeats carried = *this;
    carried.seats.clear();
    bool keepsCodes = sidesBefore == std::array{nameOf(bothSides[0]), nameOf(bothSides[1])};
    for (const PhoneSeat& old : seats) {
        PhoneSeat seat{.author = old.author, .token = old.token, .sharesPhone = old.sharesPhone};
        seat.author.side = old.author.side ? sideFor(old.author) : std::nullopt;
        seat.seen = NewsSeen::allOf(next.history());
        keepsCodes = keepsCodes && seat.author.side == old.author.side;
        if (seat.author.side || !old.author.side)
            carried.seats.push_back(std::move(seat));
    }
    if (hasSecrets && !keepsCodes)
        carried.drawCodes();
    return carried;
}

const PhoneSeat* PhoneSeats::withId(int seat) const
{
    const auto found = std::ranges::find(seats, seat, [](const PhoneSeat& it) { return it.author.seat; });
    return found == seats.end() ? nullptr : &*found;
}

PhoneSeat* PhoneSeats::withId(int seat)
{
    return const_cast<PhoneSeat*>(std::as_const(*this).withId(seat));
}

std::vector<const PhoneSeat*> PhoneSeats::notDone(const Battle& battle) const
{
    std::vector<const PhoneSeat*> waited;
    for (const PhoneSeat& seat : seats) {
        if (seat.author.side && battle.isTurnOf(*seat.author.side) && seat.doneIn != battle.halfBoundsEnded())
            waited.push_back(&seat);
    }
    return waited;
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
    return found == seats.end() ? nullptr : &*found;
}

std::optional<PhoneSeat> PhoneSeats::seatFor(const QString& code) const
{
    const QByteArray typed = code.toUpper().remove(u' ').remove(u'-').toUtf8();
    PhoneSeat seat;
    seat.author.seat = QRandomGenerator::system()->bounded(100'000, std::numeric_limits<int>::max());
    seat.token = drawSecret(tokenLength);
    for (const SideIndex side : bothSides) {
        if (isSameSecret(typed, codes.at(side.value)))
            seat.author.side = side;
    }
    return seat.author.side || isSameSecret(typed, watchCode) ? std::optional(seat) : std::nullopt;
}

} // namespace battlesheet
