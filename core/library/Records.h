#pragma once

#include "analysis/Statistics.h"
#include "session/Session.h"

#include <map>

namespace battlesheet {

enum class Fared { Won, Lost, Drawn, Unfinished };

/// One army's, player's or unit's part in one session.
struct Engagement {
    SessionId session{};
    QString title;
    QDateTime date;
    QString enemy;
    Fared fared = Fared::Unfinished;
    Toll dealt;
    Toll taken;
    int meleesWon = 0;
    int unitsLost = 0;
    /// The result and its reason, in words.
    QString result;
    /// What it was called in this battle, and for a unit its army and troop.
    QString name;
    QString belonging;
    /// For a unit, how it began and ended: "4 → 2 Sets".
    QString strength;
};

struct Record {
    /// As in its latest battle.
    QString name;
    /// For a unit: its army and troop.
    QString belonging;
    /// Never none.
    std::vector<Engagement> engagements;

    int count(Fared fared) const;
    /// The sums of them all.
    Engagement total() const;
};

/// Where a session stands among the others.
struct Kinship {
    /// See `originOf` and `campaignOf`.
    QString origin;
    QString campaign;
    /// Its first so many actions are counted with another session, and not again with this one.
    int sharedActions = 0;
};

/// The records of armies, players and units across sessions. A player is known by name, and the others by identity.
/// Every log has to be read, so sessions are added one at a time and a window can stay alive meanwhile.
class Records {
public:
    enum class Of { Armies, Players, Units };

    /// A session in which nothing was played does not count.
    void add(const Session& session, const QDateTime& date, const Kinship& kinship = {});
    /// Takes out all that a session added.
    void remove(SessionId session);
    /// By name, each with its battles in the order in which they began.
    std::vector<Record> of(Of kind) const;
    /// The sessions of each campaign of more than one battle, in order. Of a battle that was played on from, only the
    /// latest version is there.
    std::vector<std::vector<SessionId>> campaigns() const;

private:
    std::array<std::map<std::string, std::vector<Engagement>>, 3> m_engagements;
    std::map<SessionId, std::pair<QDateTime, Kinship>> m_sessions;
};

} // namespace battlesheet
