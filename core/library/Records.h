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
};

struct Record {
    QString name;
    /// For a unit: its army and troop.
    QString belonging;
    /// Never none.
    std::vector<Engagement> engagements;

    int count(Fared fared) const;
    /// The sums of them all.
    Engagement total() const;
};

/// The records of armies, players and units across sessions. They are known by name, so a renamed army starts afresh.
/// Every log has to be read, so sessions are added one at a time and a window can stay alive meanwhile.
class Records {
public:
    enum class Of { Armies, Players, Units };

    /// A session in which nothing was played does not count.
    void add(const Session& session, const QDateTime& date);
    /// Takes out all that a session added.
    void remove(SessionId session);
    /// By name.
    std::vector<Record> of(Of kind) const;

private:
    std::array<std::map<QStringList, std::vector<Engagement>>, 3> m_engagements;
};

} // namespace battlesheet
