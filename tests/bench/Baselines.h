#pragma once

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

/// A new library with the 72-unit sample, `times` over, after that many actions of seeded play. Returns its path.
QString playedLibrary(const QString& name, int times, int actions);

} // namespace battlesheet::bench
