#include "store/PhoneStore.h"

namespace battlesheet {

Result<QByteArray> PhoneStore::body() const
{
    return m_database.value("SELECT body FROM phones WHERE session = ?", {qToUnderlying(m_session)})
        .map([](const QVariant& body) { return body.toString().toUtf8(); });
}

Result<> PhoneStore::setBody(const QByteArray& body) const
{
    return m_database.transaction([&] {
        return done(m_database.run("INSERT OR REPLACE INTO phones VALUES (?, ?)",
                                   {qToUnderlying(m_session), QString::fromUtf8(body)}));
    });
}

Result<QByteArray> PhoneStore::reply(int seat, const QString& request) const
{
    return m_database
        .value("SELECT body FROM phone_replies WHERE session = ? AND seat = ? AND request = ?",
               {qToUnderlying(m_session), seat, request})
        .map([](const QVariant& body) { return body.toString().toUtf8(); });
}

Result<> PhoneStore::addReply(int seat, const QString& request, const QByteArray& reply) const
{
    return m_database.transaction([&] {
        return done(m_database.run("INSERT INTO phone_replies VALUES (?, ?, ?, ?)",
                                   {qToUnderlying(m_session), seat, request, QString::fromUtf8(reply)}));
    });
}

} // namespace battlesheet
