#include "store/Backups.h"

#include "formats/Files.h"
#include "formats/Json.h"
#include "formats/StoredJson.h"
#include "store/PicturePool.h"
#include "store/Schema.h"
#include "text/Language.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qsizetype dateLength = 10;
const QString stampPattern = R"(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)";
const QString backupPattern = stampPattern + R"((-before-upgrade)?\.sqlite)";

/// A name that is not taken, with the time between `before` and `after`.
QString stampedName(const QString& before, const QString& after)
{
    for (QDateTime time = QDateTime::currentDateTimeUtc();; time = time.addMSecs(1)) {
        QString name = before + time.toString("yyyy-MM-dd'T'HH-mm-ss.zzz'Z'") + after;
        if (!QFileInfo::exists(name))
            return name;
    }
}

QFileInfoList filesNamed(const QString& folder, const QString& pattern)
{
    const QRegularExpression name(QRegularExpression::anchoredPattern(pattern));
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
    files.removeIf([&](const QFileInfo& file) { return !name.match(file.fileName()).hasMatch(); });
    return files;
}

Result<> checkBackup(const QString& path)
{
    return openToRead(path).and_then([](const std::unique_ptr<Database>& opened) { return opened->checkIntegrity(); });
}

struct Backup {
    QFileInfo file;
    bool isReadable = false;
    /// Release 1 gave none. Its backups come before all that have one, in the order of how much play they hold.
    qint64 serial = 0;
    qint64 logRows = 0;
    /// The library's time of modification when it was copied. It is only ever compared for equality.
    qint64 libraryModified = 0;
};

Backup describeBackup(const QFileInfo& file)
{
    const auto opened = openToRead(file.filePath());
    const auto stored = opened.and_then([](const std::unique_ptr<Database>& database) {
        return database->value("SELECT body FROM preferences WHERE name = ?", {backupLabel});
    });
    if (!stored)
        return {file};
    const QJsonObject label = parseStoredJson(stored->toByteArray()).value_or(QJsonObject());
    const QVariant logRows = (*opened)->value("SELECT sum(log_rows) FROM sessions").value_or(QVariant());
    return {file, true, label["serial"].toInteger(), logRows.toLongLong(), label["libraryModified"].toInteger()};
}

/// Newest first.
std::vector<Backup> backupsIn(const QString& folder)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file : filesNamed(folder, backupPattern))
        backups.push_back(describeBackup(file));
    std::ranges::sort(backups, std::greater(), [](const Backup& it) {
        return std::tuple(it.isReadable, it.serial, it.logRows, it.file.fileName());
    });
    return backups;
}

/// Nothing is dropped while a backup cannot be read, since that may show any of them.
void dropUnshownPictures(const QString& folder, Database& library)
{
    const PicturePool pool = PicturePool::in(folder);
    if (!QFileInfo::exists(pool.folder()))
        return;
    auto shown = picturesShownIn(library);
    for (const QFileInfo& backup : filesNamed(folder, ".*\\.sqlite")) {
        shown = shown.and_then([&](const QSet<QString>& others) {
            return openToRead(backup.filePath())
                .and_then([](const std::unique_ptr<Database>& opened) { return picturesShownIn(*opened); })
                .map([&](const QSet<QString>& own) { return own + others; });
        });
    }
    if (shown)
        pool.keepOnly(*shown);
}

/// From beside the backup, or failing that from the library that it replaces and from that library's pool.
Result<> putPicturesBack(const QString& restored, const QString& backup, const QString& library)
{
    const auto find = [&](const QString& digest) {
        const QByteArray bytes = PicturePool::beside(backup).read(digest);
        return bytes.isEmpty() ? picturesOfFile(library)(digest) : bytes;
    };
    return Database::open(restored, Database::Access::ReadWrite, {})
        .and_then([&](const std::unique_ptr<Database>& opened) {
            return opened->transaction([&] { return fillInPictures(*opened, find); });
        });
}

qint64 modifiedAt(const QString& path)
{
    return QFileInfo(path).lastModified().toMSecsSinceEpoch();
}

/// In either direction, since the clock may have been set back.
bool isAnIntervalAway(const QFileInfo& file)
{
    return std::chrono::seconds(std::abs(file.lastModified().secsTo(QDateTime::currentDateTimeUtc()))) >=
           Backups::interval;
}

} // namespace

bool Backups::isKeptCopy(const QString& path)
{
    static const QRegularExpression keptCopy("(\\.backups/" + backupPattern + "|\\.set-aside-" + stampPattern + ")$");
    return keptCopy.match(followLinks(path)).hasMatch();
}

QString Backups::incoming() const
{
    return followLinks(m_library) + ".restoring";
}

QFileInfoList Backups::all() const
{
    QFileInfoList files;
    for (const Backup& backup : backupsIn(folder()))
        files << backup.file;
    return files;
}

std::optional<QFileInfo> Backups::newestSound() const
{
    QFileInfoList candidates = all();
    // A restore that was cut off is taken up again with the backup that the player chose.
    if (!QFileInfo::exists(m_library))
        candidates.prepend(QFileInfo(incoming()));
    for (const QFileInfo& backup : candidates) {
        if (checkBackup(backup.filePath()))
            return backup;
    }
    return std::nullopt;
}

Result<> Backups::checkNotLost() const
{
    if (QFileInfo(m_library).size() > 0 ||
        (!QFileInfo::exists(incoming()) && filesNamed(folder(), backupPattern).isEmpty()))
        return {};
    return failure(local.tr("The library is missing or empty, but it has a backup."),
                   QDir::toNativeSeparators(m_library), Fault::Missing);
}

bool Backups::isDue() const
{
    const std::vector<Backup> backups = backupsIn(folder());
    return backups.empty() ||
           (backups.front().libraryModified != modifiedAt(m_library) && isAnIntervalAway(backups.front().file));
}

Result<QString> Backups::make(Database& database, Kind kind) const
{
    QDir().mkpath(folder());
    const std::vector<Backup> earlier = backupsIn(folder());
    const QJsonObject label{{"serial", earlier.empty() ? 1 : earlier.front().serial + 1},
                            {"libraryModified", modifiedAt(m_library)}};
    const QString path =
        stampedName(folder() + u'/', kind == Kind::BeforeUpgrade ? "-before-upgrade.sqlite" : ".sqlite");
    const PicturePool pool = PicturePool::in(folder());
    QSet<QString> pooled;
    // Before the copy, so that no backup is ever without its pictures, and after it for any that came meanwhile.
    return pool.takeFrom(database, pooled)
        .and_then([&] { return copyDatabase(database, path, {.label = label, .withoutPictures = true}); })
        .and_then([&] { return pool.takeFrom(database, pooled); })
        .map([&] {
            rotate();
            dropUnshownPictures(folder(), database);
            return path;
        });
}

void Backups::rotate() const
{
    int newest = 0;
    QSet<QString> days;
    for (const Backup& backup : backupsIn(folder())) {
        // One that cannot be read just now may be the best that there is.
        if (!backup.isReadable || !backup.file.fileName().endsWith("Z.sqlite"))
            continue;
        const QString day = backup.file.fileName().left(dateLength);
        const bool lastOfItsDay = !days.contains(day) && days.size() <= kept;
        days.insert(day);
        if (++newest > kept && !lastOfItsDay)
            QFile::remove(backup.file.filePath());
    }
    // What a backup that was cut off left behind. A younger one may still be under way in another program.
    for (const QFileInfo& draft : filesNamed(folder(), backupPattern + R"(\.[0-9a-f]{32}\.part)")) {
        if (isAnIntervalAway(draft))
            QFile::remove(draft.filePath());
    }
}

Result<QString> Backups::moveLibraryAside() const
{
    const QString library = followLinks(m_library);
    const QString aside = stampedName(library + ".set-aside-", {});
    const QString journal = journalOf(library);

    // The journal is copied first and removed last, so that the library has one wherever this is cut off.
    Result<> moved = checkPlainFile(library);
    if (moved && QFileInfo::exists(library)) {
        if (QFileInfo::exists(journal))
            moved = copyFile(journal, journalOf(aside));
        moved = moved.and_then([&] { return moveFile(library, aside); });
    }
    // Left behind, it would be played back into the next library.
    if (QFile left(journal); moved && left.exists() && !left.remove())
        return failure(writeError(journal, left.errorString()));
    return moved.map([&] { return aside; });
}

Result<QString> Backups::setAside() const
{
    return moveLibraryAside().and_then([this](const QString& aside) -> Result<QString> {
        const QDir theirs(Backups(aside).folder());
        for (const QFileInfo& backup : filesNamed(folder(), backupPattern)) {
            theirs.mkpath(".");
            if (const auto moved = moveFile(backup.filePath(), theirs.filePath(backup.fileName())); !moved)
                return failure(moved.error());
        }
        QDir().rename(PicturePool::in(folder()).folder(), PicturePool::in(theirs.path()).folder());
        QFile::remove(incoming());
        return aside;
    });
}

Result<QString> Backups::restore(const QString& backup) const
{
    const QString library = followLinks(m_library);
    const QString waiting = incoming();
    if (const auto ready = checkPlainFile(library).and_then([&] { return checkNotEmpty(backup); }); !ready)
        return failure(ready.error());

    const auto tidy = qScopeGuard([&] { QFile::remove(waiting); });
    QDir().mkpath(QFileInfo(library).path());
    return (followLinks(backup) == waiting ? Result<>() : copyClosedDatabase(backup, waiting))
        .and_then([&] {
            return checkBackup(waiting).map_error(
                [&](const Error& error) { return Error{error.cause, QDir::toNativeSeparators(backup), error.fault}; });
        })
        .and_then([&] { return putPicturesBack(waiting, backup, m_library); })
        .and_then([&] { return moveLibraryAside(); })
        .and_then([&](const QString& aside) { return moveFile(waiting, library).map([&] { return aside; }); });
}

} // namespace battlesheet
