#include "store/ExchangeStore.h"

#include "text/Tr.h"

#include <QSqlQuery>

namespace battlesheet {

Result<std::map<ExchangeId, QByteArray>> ExchangeStore::all() const
{
    std::map<ExchangeId, QByteArray> found;
    const auto add = [&](const QSqlQuery& row) {
        found[ExchangeId{row.value(0).toLongLong()}] = row.value(1).toString().toUtf8();
    };
    return m_database.run("SELECT id, body FROM exchanges WHERE session = ?", {qToUnderlying(m_session)}, add)
        .map([&](int) { return std::move(found); });
}

Result<ExchangeId> ExchangeStore::add(const QByteArray& body) const
{
    return m_database
        .run("INSERT INTO exchanges (session, body) VALUES (?, ?)", {qToUnderlying(m_session), QString::fromUtf8(body)})
        .and_then([this](int) { return m_database.value("SELECT last_insert_rowid()"); })
        .map([](const QVariant& id) { return ExchangeId{id.toLongLong()}; });
}

Result<> ExchangeStore::replace(ExchangeId id, const QByteArray& body) const
{
    return changeOne("UPDATE exchanges SET body = ? WHERE id = ? AND session = ?",
                     {QString::fromUtf8(body), qToUnderlying(id), qToUnderlying(m_session)});
}

Result<> ExchangeStore::remove(ExchangeId id) const
{
    return changeOne("DELETE FROM exchanges WHERE id = ? AND session = ?",
                     {qToUnderlying(id), qToUnderlying(m_session)});
}

Result<> ExchangeStore::changeOne(const QString& sql, const QVariantList& values) const
{
    return m_database.run(sql, values).and_then([](int changed) -> Result<> {
        if (changed == 0)
            return failure(Tr::tr("That fight is no longer open."), {}, Fault::Stale);
        return {};
    });
}

} // namespace battlesheet
