#pragma once

#include "store/Database.h"

#include <QJsonObject>

#include <vector>

namespace battlesheet {

enum class DocumentId : qint64 {};

struct Document {
    DocumentId id{};
    QString name;
    bool deleted = false;
};

/// A table of named JSON documents: the armies, the scenarios or the house rule sets.
class Shelf {
public:
    Shelf(Database& database, QString table) : m_database(database), m_table(std::move(table)) {}

    /// By name, with those in the bin.
    Result<std::vector<Document>> list() const;
    Result<QJsonObject> read(DocumentId id) const;
    Result<DocumentId> add(const QString& name, const QJsonObject& body) const;
    Result<> replace(DocumentId id, const QString& name, const QJsonObject& body) const;
    Result<> setDeleted(DocumentId id, bool deleted) const;

private:
    Database& m_database;
    QString m_table;
};

} // namespace battlesheet
