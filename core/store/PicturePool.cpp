#include "store/PicturePool.h"

#include "formats/Files.h"
#include "store/Backups.h"
#include "store/Schema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace battlesheet {
namespace {

/// A digest comes from a file that may be anyone's, and must not lead out of the folder.
bool isDigest(const QString& name)
{
    static const QRegularExpression digest(QRegularExpression::anchoredPattern("[0-9a-f]{64}"));
    return digest.match(name).hasMatch();
}

QByteArray pooledPicture(const QString& path, const QString& digest)
{
    const QByteArray bytes = PicturePool::in(Backups(path).folder()).read(digest);
    return bytes.isEmpty() ? PicturePool::beside(path).read(digest) : bytes;
}

} // namespace

QString digestOf(const QByteArray& picture)
{
    return QString::fromLatin1(QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex());
}

Result<QByteArray> storedPicture(Database& database, const QString& digest)
{
    return database.value("SELECT bytes FROM pictures WHERE digest = ?", {digest}).map([&](const QVariant& bytes) {
        return digestOf(bytes.toByteArray()) == digest ? bytes.toByteArray() : QByteArray();
    });
}

Result<QByteArray> soundPicture(Database& database, const QString& digest)
{
    return storedPicture(database, digest).map([&](const QByteArray& bytes) {
        return bytes.isEmpty() ? pooledPicture(database.path(), digest) : bytes;
    });
}

Result<> storePicture(Database& database, const QByteArray& picture)
{
    return done(database.run("INSERT INTO pictures (digest, bytes) VALUES (?, ?) "
                             "ON CONFLICT (digest) DO UPDATE SET bytes = excluded.bytes WHERE bytes != excluded.bytes",
                             {digestOf(picture), picture}));
}

Result<QSet<QString>> picturesShownIn(Database& database)
{
    QSet<QString> digests;
    const auto keep = [&](const QSqlQuery& row) {
        if (isDigest(row.value(0).toString()))
            digests << row.value(0).toString();
    };
    return database.value("SELECT 1 FROM sqlite_master WHERE name = 'photographs'")
        .and_then([&](const QVariant& hasTable) {
            return hasTable.isValid() ? database.run("SELECT digest FROM photographs", {}, keep) : Result<int>(0);
        })
        .map([&](int) { return digests; });
}

Result<> fillInPictures(Database& database, const std::function<QByteArray(const QString&)>& find)
{
    return picturesShownIn(database).and_then([&](const QSet<QString>& digests) -> Result<> {
        for (const QString& digest : digests) {
            auto filled = storedPicture(database, digest).and_then([&](const QByteArray& own) {
                const QByteArray found = own.isEmpty() ? find(digest) : QByteArray();
                return found.isEmpty() ? Result<>() : storePicture(database, found);
            });
            if (!filled)
                return filled;
        }
        return {};
    });
}

std::function<QByteArray(const QString&)> picturesOfFile(const QString& path)
{
    return [path](const QString& digest) {
        const QByteArray own =
            openToRead(path)
                .and_then([&](const std::unique_ptr<Database>& file) { return storedPicture(*file, digest); })
                .value_or(QByteArray());
        return own.isEmpty() ? pooledPicture(path, digest) : own;
    };
}

void mendPictures(const QString& path, const QString& other)
{
    // An automatic backup is meant to be without them, and a library that has been removed must not be made afresh.
    if (Backups::isKeptCopy(path) || !QFileInfo::exists(path))
        return;
    std::ignore = Database::open(path, Database::Access::ReadWrite, std::chrono::seconds(1))
                      .and_then([&](const std::unique_ptr<Database>& library) {
                          return fillInPictures(*library, [&](const QString& digest) {
                              const QByteArray bytes = pooledPicture(path, digest);
                              return bytes.isEmpty() && !other.isEmpty() ? picturesOfFile(other)(digest) : bytes;
                          });
                      });
}

PicturePool PicturePool::beside(const QString& backup)
{
    return in(QFileInfo(followLinks(backup)).path());
}

QByteArray PicturePool::read(const QString& digest) const
{
    const QByteArray bytes = isDigest(digest) ? readFile(pathOf(digest)).value_or(QByteArray()) : QByteArray();
    return digestOf(bytes) == digest ? bytes : QByteArray();
}

Result<> PicturePool::takeFrom(Database& library, QSet<QString>& seen) const
{
    return picturesShownIn(library).and_then([&](const QSet<QString>& digests) -> Result<> {
        for (const QString& digest : digests - seen) {
            seen << digest;
            // Two copies that agree are sound, and comparing them takes a tenth as long as working out a digest.
            const QByteArray pooled = readFile(pathOf(digest)).value_or(QByteArray());
            const auto own = library.value("SELECT bytes FROM pictures WHERE digest = ?", {digest});
            if ((own && !pooled.isEmpty() && own->toByteArray() == pooled) || digestOf(pooled) == digest)
                continue;
            QDir().mkpath(m_folder);
            auto kept = soundPicture(library, digest).and_then([&](const QByteArray& bytes) {
                return bytes.isEmpty() ? Result<>() : writeFile(pathOf(digest), bytes);
            });
            if (!kept)
                return kept;
        }
        return {};
    });
}

void PicturePool::keepOnly(const QSet<QString>& digests) const
{
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.jpg"}, QDir::Files)) {
        if (isDigest(file.completeBaseName()) && !digests.contains(file.completeBaseName()))
            QFile::remove(file.filePath());
    }
}

} // namespace battlesheet
