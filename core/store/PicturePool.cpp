#include "store/PicturePool.h"

#include "formats/Files.h"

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

} // namespace

QString digestOf(const QByteArray& picture)
{
    return QString::fromLatin1(QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex());
}

Result<QByteArray> storedPicture(Database& database, const QString& digest)
{
    return database.value("SELECT bytes FROM pictures WHERE digest = ?", {digest}).map([](const QVariant& bytes) {
        return bytes.toByteArray();
    });
}

Result<> storePicture(Database& database, const QByteArray& picture)
{
    return done(
        database.run("INSERT OR IGNORE INTO pictures (digest, bytes) VALUES (?, ?)", {digestOf(picture), picture}));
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

PicturePool PicturePool::beside(const QString& backup)
{
    return in(QFileInfo(followLinks(backup)).path());
}

bool PicturePool::has(const QString& digest) const
{
    return QFileInfo::exists(pathOf(digest));
}

QByteArray PicturePool::read(const QString& digest) const
{
    const QByteArray bytes = isDigest(digest) ? readFile(pathOf(digest)).value_or(QByteArray()) : QByteArray();
    return digestOf(bytes) == digest ? bytes : QByteArray();
}

Result<> PicturePool::takeFrom(Database& library) const
{
    return picturesShownIn(library).and_then([&](const QSet<QString>& digests) -> Result<> {
        for (const QString& digest : digests) {
            if (has(digest))
                continue;
            QDir().mkpath(m_folder);
            auto kept = storedPicture(library, digest).and_then([&](const QByteArray& bytes) {
                return bytes.isEmpty() ? Result<>() : writeFile(pathOf(digest), bytes);
            });
            if (!kept)
                return kept;
        }
        return {};
    });
}

Result<> PicturePool::giveTo(Database& restored) const
{
    return picturesShownIn(restored).and_then([&](const QSet<QString>& digests) -> Result<> {
        if (digests.isEmpty())
            return {};
        return restored.transaction([&]() -> Result<> {
            for (const QString& digest : digests) {
                const QByteArray bytes = read(digest);
                if (auto stored = bytes.isEmpty() ? Result<>() : storePicture(restored, bytes); !stored)
                    return stored;
            }
            return {};
        });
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
