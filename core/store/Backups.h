#pragma once

#include "store/Database.h"

#include <QFileInfo>

namespace battlesheet {

/// Writes a checked copy of an open database. Until it is whole and sound, an earlier file of that name stays.
Result<> copyDatabase(Database& database, const QString& destination);

/// The backups of one library, in a folder beside it.
class Backups {
public:
    enum class Kind { Routine, BeforeUpgrade };
    /// The newest routine backups that are kept. So is the last of each of as many earlier days.
    static constexpr int kept = 10;
    static constexpr std::chrono::minutes interval{10};

    explicit Backups(const QString& libraryPath) : m_library(QFileInfo(libraryPath).absoluteFilePath()) {}

    QString folder() const { return m_library + ".backups"; }
    /// Newest first.
    QFileInfoList all() const;
    std::optional<QFileInfo> newestSound() const;

    /// Whether the library has changed since the last backup, and that is older than the interval.
    bool isDue() const;
    /// Returns the new file. Only a sound backup pushes an old one out, and never one made before an upgrade.
    Result<QString> make(Database& database, Kind kind = Kind::Routine) const;

    /// Puts a backup in the place of the library, which must be closed. What was there is kept aside untouched, and
    /// its new path is returned.
    Result<QString> restore(const QString& backup) const;
    /// Moves the library aside, so that a new one can start in its place. Returns its new path.
    Result<QString> setAside() const;

private:
    void rotate() const;

    QString m_library;
};

} // namespace battlesheet
