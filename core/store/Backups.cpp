#include "store/Backups.h"

#include "store/Schema.h"
#include "text/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSet>
#include <QUuid>

namespace battlesheet {
namespace {

constexpr qsizetype dateLength = 10;

QString stamp()
{
    return QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd'T'HH-mm-ss.zzz'Z'");
}

tl::unexpected<Error> unwritable(const QString& path, const QString& why)
{
    return failure(fill(Tr::tr("The file cannot be written: %1."), why), QDir::toNativeSeparators(path),
                   Fault::Unwritable);
}

Result<> checkFile(const QString& path)
{
    return Database::open(path, Database::Access::ReadOnly, {}).and_then([](const std::unique_ptr<Database>& opened) {
        return opened->checkIntegrity();
    });
}

Result<> checkBackup(const QString& path)
{
    return inspectHeader(path, migrations()).and_then([&](int version) -> Result<> {
        if (version == 0)
            return failure(Tr::tr("The file is missing or empty."), QDir::toNativeSeparators(path), Fault::Unreadable);
        return checkFile(path);
    });
}

/// QSaveFile gives what a rename alone does not: the bytes are on disk before the name is.
Result<> copyDurably(const QString& source, const QString& destination)
{
    QFile from(source);
    QSaveFile to(destination);
    if (!from.open(QIODevice::ReadOnly))
        return unwritable(destination, from.errorString());
    bool written = to.open(QIODevice::WriteOnly);
    while (written && !from.atEnd()) {
        const QByteArray block = from.read(1 << 20);
        written = !block.isEmpty() && to.write(block) == block.size();
    }
    if (!written || !to.commit())
        return unwritable(destination, to.errorString());
    return {};
}

} // namespace

Result<> copyDatabase(Database& database, const QString& destination)
{
    if (QFileInfo(destination) == QFileInfo(database.path()) && QFileInfo::exists(destination))
        return failure(Tr::tr("That is the library itself. Choose another name."),
                       QDir::toNativeSeparators(destination));
    const QString draft =
        QFileInfo(destination).absoluteFilePath() + u'.' + QUuid::createUuid().toString(QUuid::Id128) + ".part";
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    if (QFile probe(draft); !probe.open(QIODevice::WriteOnly))
        return unwritable(destination, probe.errorString());

    return done(database.run("VACUUM INTO ?", {draft}))
        .and_then([&] { return checkFile(draft); })
        .map_error([&](Error error) {
            // A full disk is the copy's trouble, and damage is the library's.
            error.place = QDir::toNativeSeparators(error.fault == Fault::Unwritable ? destination : database.path());
            return error;
        })
        .and_then([&] { return copyDurably(draft, destination); });
}

QFileInfoList Backups::all() const
{
    return QDir(folder()).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed);
}

std::optional<QFileInfo> Backups::newestSound() const
{
    for (const QFileInfo& backup : all()) {
        if (checkBackup(backup.filePath()))
            return backup;
    }
    return std::nullopt;
}

bool Backups::isDue() const
{
    const QFileInfoList backups = all();
    if (backups.isEmpty())
        return true;
    const QDateTime last = backups.first().lastModified();
    return QFileInfo(m_library).lastModified() > last && last + interval <= QDateTime::currentDateTime();
}

Result<QString> Backups::make(Database& database, Kind kind) const
{
    QDir().mkpath(folder());
    const QString path = folder() + u'/' + stamp() + (kind == Kind::BeforeUpgrade ? "-before-upgrade" : "") + ".sqlite";
    return copyDatabase(database, path).map([&] {
        rotate();
        return path;
    });
}

void Backups::rotate() const
{
    int newest = 0;
    QSet<QString> days;
    for (const QFileInfo& backup : all()) {
        if (!backup.fileName().endsWith("Z.sqlite"))
            continue;
        const QString day = backup.fileName().left(dateLength);
        const bool lastOfItsDay = !days.contains(day) && days.size() <= kept;
        days.insert(day);
        if (++newest > kept && !lastOfItsDay)
            QFile::remove(backup.filePath());
    }
    // What a backup that was cut off left behind. A younger one may still be under way in another program.
    for (const QFileInfo& draft : QDir(folder()).entryInfoList({"*Z*.sqlite.*"}, QDir::Files)) {
        if (draft.lastModified() + interval < QDateTime::currentDateTime())
            QFile::remove(draft.filePath());
    }
}

Result<QString> Backups::setAside() const
{
    const QString aside = m_library + ".set-aside-" + stamp();
    if (QFile library(m_library); library.exists() && !library.rename(aside))
        return unwritable(aside, library.errorString());
    // Left behind, its journal would be played back into the next library.
    QFile::rename(m_library + "-journal", aside + "-journal");
    return aside;
}

Result<QString> Backups::restore(const QString& backup) const
{
    const QString incoming = m_library + ".restoring";
    const auto tidy = qScopeGuard([&] { QFile::remove(incoming); });
    return checkBackup(backup)
        .and_then([&] { return copyDurably(backup, incoming); })
        .and_then([&] { return setAside(); })
        .and_then([&](const QString& aside) -> Result<QString> {
            if (QFile file(incoming); !file.rename(m_library))
                return unwritable(m_library, file.errorString());
            return aside;
        });
}

} // namespace battlesheet
