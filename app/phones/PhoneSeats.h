#pragma once

#include "battle/UnitView.h"
#include "session/News.h"
#include "session/Player.h"
#include "session/Session.h"
#include "store/PhoneStore.h"

namespace battlesheet {

/// A phone that has joined. Its id is drawn at random, so it is no other seat's in any log that is copied or played on.
struct PhoneSeat {
    Author author;
    std::string token;
    /// The id of the request that made it, so that a repeat of that makes no second seat.
    std::string joinId;
    bool sharesPhone = false;
    NewsSeen seen;
    /// The half-bound, counted from 0, in which he said that he was done.
    std::optional<int> doneIn;
    /// Those that it has sent.
    std::vector<std::int64_t> photographs;

    Player playerIn(const Session& session, const Language& language) const;
};

/// Who may join a session by phone, and who has. It is stored with the session, so that it outlives a restart.
struct PhoneSeats {
    static constexpr int most = 64;
    static constexpr int longestName = 40;

    std::array<std::string, 2> codes;
    std::string watchCode;
    std::vector<PhoneSeat> seats;
    /// It numbers the phones that give no name.
    int seatsEver = 0;
    /// Where it was last served.
    std::string address;
    int port = 0;
    /// How often the server has been started.
    int starts = 0;

    /// With new codes, if phones have not been used before.
    static Result<PhoneSeats> of(Library& library, SessionId session);
    Result<> store(Session& session) const;
    /// The same seats at the evening's next battle. `sidesBefore` are the names of the sides that they sat on.
    PhoneSeats carriedTo(const Session& next, const std::array<QString, 2>& sidesBefore) const;

    void drawCodes();
    PhoneSeat* withId(int seat);
    const PhoneSeat* withId(int seat) const;
    const PhoneSeat* withToken(const QByteArray& token) const;
    /// Nothing for a wrong code. Letter case, spaces and dashes do not matter. The seat is not added yet.
    std::optional<PhoneSeat> seatFor(const QString& code) const;
    /// Those whose turn it is, and who have not said that they are done.
    std::vector<const PhoneSeat*> notDone(const Battle& battle) const;
};

PhoneStore phoneStoreOf(const Session& session);

} // namespace battlesheet
