#pragma once

#include "battle/UnitView.h"
#include "session/Session.h"
#include "store/PhoneStore.h"

namespace battlesheet {

/// A phone that has joined.
struct PhoneSeat {
    Author author;
    /// Nothing for a watcher.
    std::optional<SideIndex> side;
    std::string token;
    /// The id of the request that made it, so that a repeat of that makes no second seat.
    std::string joinId;
};

/// Who may join a session by phone, and who has. It is stored with the session, so that it outlives a restart.
struct PhoneSeats {
    static constexpr int most = 64;

    std::array<std::string, 2> codes;
    std::string watchCode;
    std::vector<PhoneSeat> seats;
    /// A number is never given twice, since the log knows a seat by it.
    int seatsEver = 0;
    bool hidesSheets = false;

    /// Where it was last served.
    std::string address;
    int port = 0;
    /// How often the server has been started.
    int starts = 0;
    /// When it was started, in seconds since 1970, or 0 once the umpire has stopped it.
    std::int64_t startedAt = 0;

    /// With new codes, if phones have not been used before.
    static Result<PhoneSeats> of(const Session& session);
    Result<> store(Session& session) const;

    void drawCodes();
    const PhoneSeat* withToken(const QByteArray& token) const;
    /// Nothing for a wrong code. Letter case, spaces and dashes do not matter. The seat is not added yet.
    std::optional<PhoneSeat> seatFor(const QString& code) const;
    Viewer viewerOf(const PhoneSeat& seat) const { return {hidesSheets ? seat.side : std::nullopt}; }
};

PhoneStore phoneStoreOf(const Session& session);

} // namespace battlesheet
