#pragma once

#include "store/Database.h"

#include <QSet>

namespace battlesheet {

// The bytes of photographs, which go by their hash. Bytes that no longer fit it count as missing, wherever they lie.

QString digestOf(const QByteArray& picture);
/// Empty if the database does not hold it whole.
Result<QByteArray> storedPicture(Database& database, const QString& digest);
/// The same, and failing that from the backups' pool, whether the database is a library or one of those backups.
Result<QByteArray> soundPicture(Database& database, const QString& digest);
/// It takes the place of a damaged copy.
Result<> storePicture(Database& database, const QByteArray& picture);
/// Those that its photographs show, whether it holds them or not.
Result<QSet<QString>> picturesShownIn(Database& database);

/// Gives the library at `path` those of its pictures that it lacks, from its backups' pool or from `other`, which may
/// be any file. What cannot be mended stays as it is, for `lostPhotographs` to name.
void mendPictures(const QString& path, const QString& other = {});

/// A folder of pictures that all the backups beside it share, so that twenty backups do not hold twenty copies.
class PicturePool {
public:
    static PicturePool in(const QString& backupsFolder) { return PicturePool(backupsFolder + "/photographs"); }
    static PicturePool beside(const QString& backup);

    const QString& folder() const { return m_folder; }
    /// Empty if it is missing or altered.
    QByteArray read(const QString& digest) const;

    /// Adds those of the library's pictures that are not here whole, but for the ones in `seen`, which it adds to. It
    /// reads one at a time, so play goes on meanwhile.
    Result<> takeFrom(Database& library, QSet<QString>& seen) const;
    void keepOnly(const QSet<QString>& digests) const;

private:
    explicit PicturePool(QString folder) : m_folder(std::move(folder)) {}
    QString pathOf(const QString& digest) const { return m_folder + u'/' + digest + ".jpg"; }

    QString m_folder;
};

/// Gives a database each picture that it shows and lacks, if `find` has it.
Result<> fillInPictures(Database& database, const std::function<QByteArray(const QString& digest)>& find);
/// From a library, a backup or a session file, with its pool. Empty if that has none, or is no such file.
std::function<QByteArray(const QString& digest)> picturesOfFile(const QString& path);

} // namespace battlesheet
