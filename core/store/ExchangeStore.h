#pragma once

#include "store/SessionStore.h"

#include <map>

namespace battlesheet {

enum class ExchangeId : qint64 {};

/// A session's half-finished actions, each as one piece of JSON.
class ExchangeStore {
public:
    ExchangeStore(Database& database, SessionId session) : m_database(database), m_session(session) {}

    Result<std::map<ExchangeId, QByteArray>> all() const;
    Result<ExchangeId> add(const QByteArray& body) const;
    /// Both fail as `Stale` if another program has removed it.
    Result<> replace(ExchangeId id, const QByteArray& body) const;
    Result<> remove(ExchangeId id) const;

private:
    Result<> changeOne(const QString& sql, const QVariantList& values) const;

    Database& m_database;
    SessionId m_session;
};

} // namespace battlesheet
