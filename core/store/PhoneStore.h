#pragma once

#include "store/SessionStore.h"

namespace battlesheet {

/// What a session keeps for its phones: one piece of JSON, and the reply that each of their requests has had.
class PhoneStore {
public:
    PhoneStore(Database& database, SessionId session) : m_database(database), m_session(session) {}

    /// Empty if phones have never been used.
    Result<QByteArray> body() const;
    Result<> setBody(const QByteArray& body) const;

    /// Empty for a request that is new.
    Result<QByteArray> reply(int seat, const QString& request) const;
    Result<> addReply(int seat, const QString& request, const QByteArray& reply) const;

private:
    Database& m_database;
    SessionId m_session;
};

} // namespace battlesheet
