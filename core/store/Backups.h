#pragma once

#include "store/Copies.h"

#include <QFileInfo>

namespace battlesheet {

/// The backups of one library, in a folder beside it.
///
/// A backup is named for the time at which it was made, but clocks go wrong. So each holds a serial number, and that
/// gives their order. A file with any other name is the player's own, and is neither counted nor touched.
class Backups {
public:
    enum class Kind { Routine, BeforeUpgrade };
    /// The newest routine backups that are kept. So is the last of each of as many earlier days.
    static constexpr int kept = 10;
    static constexpr std::chrono::minutes interval{10};

    explicit Backups(const QString& libraryPath) : m_library(QFileInfo(libraryPath).absoluteFilePath()) {}

    /// Whether a file lies among some library's backups, or is a library that was set aside.
    static bool isKeptCopy(const QString& path);

    QString folder() const { return m_library + ".backups"; }
    /// Newest first.
    QFileInfoList all() const;
    std::optional<QFileInfo> newestSound() const;
    /// Fails as `Missing` if the library is missing or empty, although there is something to restore it from.
    Result<> checkNotLost() const;

    /// Whether the library has changed since the last backup, and that is older than the interval.
    bool isDue() const;
    /// Returns the new file. Only a sound backup pushes an old one out, and never one made before an upgrade.
    Result<QString> make(Database& database, Kind kind = Kind::Routine) const;

    /// Puts a backup in the place of the library, which must be closed. What was there is kept aside untouched, and
    /// its new path is returned.
    Result<QString> restore(const QString& backup) const;
    /// Moves the library aside, so that a new one can start in its place. Returns its new path. Its backups go with
    /// it, where the new library's cannot push them out.
    Result<QString> setAside() const;

private:
    void rotate() const;
    Result<QString> moveLibraryAside() const;
    /// Where a backup waits to take the library's place.
    QString incoming() const;

    QString m_library;
};

} // namespace battlesheet
