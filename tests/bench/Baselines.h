#pragma once

#include "battle/Entry.h"
#include "battle/Scenario.h"

#include <QSqlQuery>
#include <QString>

namespace battlesheet::bench {

/// One small row in a transaction of its own, through Qt SQL, as durable as the library's.
class BareCommit {
public:
    BareCommit();
    void operator()();

private:
    QSqlQuery m_insert;
};

/// The 72-unit sample, `times` over.
Scenario clubNight(int times = 1);
/// Random actions of every kind, but none that changes the size of the battle or grows with it.
Entries seededPlay(const Scenario& scenario, int actions);
/// A new library with those two in it. Returns its path.
QString playedLibrary(const QString& name, int times, int actions);
QString playedLibrary(const QString& name, const Scenario& scenario, int actions);
/// The same armies, with three tracks and two markers for each unit beside its pyramids.
Scenario clubNightWithTracks();

} // namespace battlesheet::bench
