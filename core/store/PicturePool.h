#pragma once

#include "store/Database.h"

#include <QSet>

namespace battlesheet {

// The bytes of photographs, which go by their hash.

QString digestOf(const QByteArray& picture);
/// Empty if the database does not hold it.
Result<QByteArray> storedPicture(Database& database, const QString& digest);
Result<> storePicture(Database& database, const QByteArray& picture);
/// Those that its photographs show, whether it holds them or not.
Result<QSet<QString>> picturesShownIn(Database& database);

/// A folder of pictures that all the backups beside it share, so that twenty backups do not hold twenty copies.
class PicturePool {
public:
    static PicturePool in(const QString& backupsFolder) { return PicturePool(backupsFolder + "/photographs"); }
    static PicturePool beside(const QString& backup);

    const QString& folder() const { return m_folder; }
    bool has(const QString& digest) const;
    /// Empty if it is missing or altered.
    QByteArray read(const QString& digest) const;

    /// Adds the library's pictures that are not here yet. It reads one at a time, so play goes on meanwhile.
    Result<> takeFrom(Database& library) const;
    /// Makes a copy of a backup whole again, as far as the pictures are here.
    Result<> giveTo(Database& restored) const;
    void keepOnly(const QSet<QString>& digests) const;

private:
    explicit PicturePool(QString folder) : m_folder(std::move(folder)) {}
    QString pathOf(const QString& digest) const { return m_folder + u'/' + digest + ".jpg"; }

    QString m_folder;
};

} // namespace battlesheet
