#pragma once

#include "store/SessionStore.h"

#include <map>

namespace battlesheet {

enum class FightRow : qint64 {};

/// A session's half-finished actions, each as one piece of JSON.
class FightStore {
public:
    FightStore(Database& database, SessionId session) : m_database(database), m_session(session) {}

    Result<std::map<FightRow, QByteArray>> all() const;
    Result<FightRow> add(const QByteArray& body) const;

    Result<> replace(FightRow id, const QByteArray& body) const;
    Result<> remove(FightRow id) const;

private:
    Database& m_database;
    SessionId m_session;
};

} // namespace battlesheet
