#include "store/Shelf.h"

#include "formats/Json.h"
#include "store/FormerVersions.h"
#include "store/Timestamp.h"

namespace battlesheet {

Result<std::vector<Document>> Shelf::list() const
{
    std::vector<Document> documents;
    const auto add = [&](const QSqlQuery& row) {
        documents.push_back({DocumentId{row.value(0).toLongLong()}, row.value(1).toString(), !row.isNull(2)});
    };
    return m_database.run("SELECT id, name, deleted FROM " + m_table + " ORDER BY name COLLATE NOCASE, id", {}, add)
        .map([&](int) { return std::move(documents); });
}

Result<QJsonObject> Shelf::read(DocumentId id) const
{
    return m_database.value("SELECT body FROM " + m_table + " WHERE id = ?", {qToUnderlying(id)})
        .and_then([](const QVariant& body) { return parseJson(body.toByteArray()); });
}

Result<DocumentId> Shelf::add(const QString& name, const QJsonObject& body) const
{
    return m_database
        .run("INSERT INTO " + m_table + " (name, body) VALUES (?, ?)", {name, QString::fromUtf8(compactJson(body))})
        .and_then([this](int) { return m_database.value("SELECT last_insert_rowid()"); })
        .map([](const QVariant& id) { return DocumentId{id.toLongLong()}; });
}

Result<> Shelf::replace(DocumentId id, const QString& name, const QJsonObject& body) const
{
    return rememberVersions(m_database, m_table, "id", qToUnderlying(id)).and_then([&] {
        return done(m_database.run("UPDATE " + m_table + " SET name = ?, body = ? WHERE id = ?",
                                   {name, QString::fromUtf8(compactJson(body)), qToUnderlying(id)}));
    });
}

Result<> Shelf::setDeleted(DocumentId id, bool deleted) const
{
    return done(m_database.run("UPDATE " + m_table + " SET deleted = ? WHERE id = ?",
                               {deleted ? timestamp() : QVariant(), qToUnderlying(id)}));
}

} // namespace battlesheet
