#pragma once

#include "store/Schema.h"
#include "store/SessionStore.h"
#include "store/Shelf.h"

#include <QJsonObject>

namespace battlesheet {

struct LibraryOptions {
    /// How long to wait for another program's lock. The window waits far less, and tries again later.
    std::chrono::milliseconds patience{10'000};
    /// Read-only never creates or migrates a file.
    Database::Access access = Database::Access::ReadWrite;
    const Migrations* schema = &migrations();
};

/// The one SQLite file that holds a player's sessions, armies and house rules.
class Library {
public:
    /// In the user's data folder.
    static QString defaultPath();

    /// Creates a missing file and migrates an older one, after a backup. Any other file is refused and left untouched.
    /// An older one that cannot be written, or is a backup, is opened as it is, to be read.
    static Result<std::unique_ptr<Library>> open(const QString& path, const LibraryOptions& options = {});

    const QString& path() const { return m_database->path(); }
    Database& database() { return *m_database; }

    /// Whether the path now leads to a file with other contents than the one that is open, as after a restore.
    bool isReplaced();

    SessionStore sessions() { return SessionStore(*m_database); }
    Shelf armies() { return {*m_database, "armies"}; }
    Shelf ruleSets() { return {*m_database, "rule_sets"}; }
    /// A library of format 1 has none.
    Shelf scenarios() { return {*m_database, "staged_scenarios"}; }

    /// The players' habits that travel with the library. One that was never set, or cannot be read, is empty.
    QJsonObject preference(const QString& name);
    Result<> setPreference(const QString& name, const QJsonObject& value);

private:
    explicit Library(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    std::unique_ptr<Database> m_database;
};

} // namespace battlesheet
