#include "store/FightStore.h"

#include <QSqlQuery>

namespace battlesheet {

Result<std::map<FightRow, QByteArray>> FightStore::all() const
{
    std::map<FightRow, QByteArray> found;
    const auto add = [&](const QSqlQuery& row) {
        found[FightRow{row.value(0).toLongLong()}] = row.value(1).toString().toUtf8();
    };
    return m_database.run("SELECT id, body FROM exchanges WHERE session = ?", {qToUnderlying(m_session)}, add)
        .map([&](int) { return std::move(found); });
}

Result<FightRow> FightStore::add(const QByteArray& body) const
{
    return m_database
        .run("INSERT INTO exchanges (session, body) VALUES (?, ?)", {qToUnderlying(m_session), QString::fromUtf8(body)})
        .and_then([this](int) { return m_database.value("SELECT last_insert_rowid()"); })
        .map([](const QVariant& id) { return FightRow{id.toLongLong()}; });
}

Result<> FightStore::replace(FightRow id, const QByteArray& body) const
{
    return done(m_database.run("UPDATE exchanges SET body = ? WHERE id = ? AND session = ?",
                               {QString::fromUtf8(body), qToUnderlying(id), qToUnderlying(m_session)}));
}

Result<> FightStore::remove(FightRow id) const
{
    return done(m_database.run("DELETE FROM exchanges WHERE id = ? AND session = ?",
                               {qToUnderlying(id), qToUnderlying(m_session)}));
}

} // namespace battlesheet
