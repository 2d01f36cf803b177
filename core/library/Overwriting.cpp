#include "library/Overwriting.h"

#include "formats/Files.h"
#include "store/Backups.h"
#include "store/FormerVersions.h"
#include "store/PicturePool.h"
#include "text/Language.h"

#include <QDir>

namespace battlesheet {
namespace {

/// In words, and empty if the source has all of this session.
QString lossOfSession(const SessionStore& file, const SessionSummary& session, Library* source)
{
    const auto id = source ? source->sessions().withUuid(session.uuid).value_or(std::nullopt) : std::nullopt;
    if (!id)
        return local.say("the session “%1”", session.title);
    const auto theirs = file.log(session.id);
    const auto ours = source->sessions().log(*id);
    if (!ours)
        return local.say("the session “%1”", session.title);
    // A copy that is damaged can only be judged by its length.
    const bool isEarlier = std::ssize(*ours) >= session.logRows &&
                           (!theirs || std::equal(theirs->begin(), theirs->end(), ours->begin(), isSameRow));
    return isEarlier ? QString() : local.say("later play in “%1”", session.title);
}

Result<QStringList> lossesIn(Library& file, Library* source)
{
    QStringList losses;
    const SessionStore store = file.sessions();
    for (const bool isInBin : {false, true}) {
        const auto sessions = store.list({.deleted = isInBin});
        if (!sessions)
            return failure(sessions.error());
        for (const SessionSummary& session : *sessions)
            losses << lossOfSession(store, session, source);
    }
    if (source) {
        const auto isOnlySoundThere = [&](const QString& digest) {
            return soundPicture(source->database(), digest).value_or(QByteArray()).isEmpty() &&
                   !storedPicture(file.database(), digest).value_or(QByteArray()).isEmpty();
        };
        const QSet<QString> shown = picturesShownIn(source->database()).value_or(QSet<QString>()) &
                                    picturesShownIn(file.database()).value_or(QSet<QString>());
        if (std::ranges::any_of(shown, isOnlySoundThere))
            losses << local.tr("the only sound copy of a photograph");
    }
    losses.removeAll(QString());
    return versionsUnknownTo(source ? &source->database() : nullptr, file.database()).map([&](const QStringList& more) {
        return QStringList(losses + more);
    });
}

} // namespace

Result<> checkMayOverwrite(const QString& path, Library* source)
{
    constexpr qsizetype mostNamed = 5;
    const auto refuse = [&](const QString& cause) { return failure(cause, QDir::toNativeSeparators(path)); };
    if (!QFileInfo(path).isFile())
        return {};
    if (source && QFileInfo(path) == QFileInfo(source->path()))
        return refuse(local.tr("That is the library itself. Choose another name."));
    if (const auto version = inspectHeader(path, migrations());
        version ? *version == 0 : version.error().fault == Fault::Foreign)
        return {};

    auto losses =
        Library::open(path, {.access = Database::Access::ReadOnly}).and_then([&](const std::unique_ptr<Library>& file) {
            return lossesIn(*file, source);
        });
    if (!losses || Backups::isKeptCopy(path))
        return refuse(local.tr("That file is a library or a backup, and would be lost. Choose another name."));
    if (losses->isEmpty())
        return {};
    if (const auto more = static_cast<int>(losses->size() - mostNamed); more > 0)
        *losses = losses->first(mostNamed) << local.say("%1 more", more);
    return refuse(local.say("That file is a library or a backup. Choose another name, or this would be lost: %1.",
                            losses->join(", ")));
}

Result<> writeExport(const QString& path, const QByteArray& bytes)
{
    return checkMayOverwrite(path).and_then([&] { return writeFile(path, bytes); });
}

Result<> copyLibrary(Library& library, const QString& path)
{
    mendPictures(library.path(), path);
    return checkMayOverwrite(path, &library)
        .and_then([&] { return copyDatabase(library.database(), path); })
        // An automatic backup holds no pictures itself, and a library on a locked stick could not be mended.
        .map([&] { mendPictures(path, library.path()); });
}

} // namespace battlesheet
