#include "store/Album.h"

#include "rules/SizeLimits.h"
#include "store/FormerVersions.h"
#include "store/PicturePool.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

constexpr int mostBoundsWritten = 1'000'000;

Result<> checkLength(const QString& words, int longest, const QString& place)
{
    if (words.toUcs4().size() > longest)
        return failure(local.say("It may have at most %1 characters.", longest), place);
    return {};
}

Result<> checkPhotograph(int moment, const QString& caption)
{
    if (moment < 0)
        return failure(local.tr("A photograph cannot come before the start of the battle."));
    return checkLength(caption, Album::longestCaption, local.tr("Caption"));
}

} // namespace

Result<std::vector<Photograph>> Album::photographs() const
{
    std::vector<Photograph> all;
    if (!exists())
        return all;
    const auto keep = [&](const QSqlQuery& row) {
        all.push_back({PhotographId{row.value(0).toLongLong()}, row.value(1).toInt(), row.value(2).toString(),
                       row.value(3).toString()});
    };
    return m_database
        .run("SELECT id, moment, caption, digest FROM photographs WHERE session = ? ORDER BY moment, id",
             {qToUnderlying(m_session)}, keep)
        .map([&](int) { return std::move(all); });
}

Result<QByteArray> Album::picture(const Photograph& photograph) const
{
    return soundPicture(m_database, photograph.digest);
}

QStringList Album::lostPhotographs() const
{
    const QString title = SessionStore(m_database).summary(m_session).value_or(SessionSummary()).title;
    QStringList sentences;
    for (const Photograph& each : photographs().value_or(std::vector<Photograph>())) {
        if (picture(each).value_or(QByteArray()).isEmpty()) {
            sentences << local.say("A photograph of “%1” is damaged or missing: %2.", title,
                                   dotted({local.say("Action %1", each.moment), each.caption}));
        }
    }
    return sentences;
}

Result<> Album::changeRows(const QString& table, const QString& column, qint64 value,
                           const std::function<Result<>()>& write) const
{
    return m_database.transaction([&] { return rememberVersions(m_database, table, column, value).and_then(write); });
}

Result<PhotographId> Album::add(int moment, const QString& caption, const QByteArray& picture) const
{
    PhotographId id{};
    const auto store = [&] {
        return insert(moment, caption, picture).and_then([&](PhotographId inserted) {
            id = inserted;
            return caption.isEmpty() ? Result<>() : change({id, moment, caption});
        });
    };
    return m_database.transaction(store).map([&] { return id; });
}

Result<PhotographId> Album::insert(int moment, const QString& caption, const QByteArray& picture) const
{
    if (const auto sound = checkPhotograph(moment, caption); !sound)
        return failure(sound.error());
    if (picture.size() > mostPictureBytes || !(picture.startsWith("\xff\xd8") || picture.startsWith("\x89PNG")))
        return failure(local.say("The photograph at action %1 is too large, or is no picture.", moment));

    const QVariantList key{qToUnderlying(m_session), moment, digestOf(picture)};
    PhotographId id{};
    const auto store = [&] {
        return m_database.value("SELECT id FROM photographs WHERE session = ? AND moment = ? AND digest = ?", key)
            .and_then([&](const QVariant& earlier) {
                return rememberVersions(m_database, "photographs", "id", earlier.toLongLong());
            })
            .and_then([&] { return storePicture(m_database, picture); })
            .and_then([&] {
                return m_database.run(
                    "INSERT INTO photographs (session, moment, digest, caption) VALUES (?, ?, ?, ?) "
                    "ON CONFLICT (session, moment, digest) DO UPDATE SET caption = excluded.caption WHERE caption = ''",
                    key + QVariantList{caption});
            })
            .and_then([&](int) {
                return m_database.value("SELECT id FROM photographs WHERE session = ? AND moment = ? AND digest = ?",
                                        key);
            })
            .and_then([&](const QVariant& found) {
                id = PhotographId{found.toLongLong()};
                return m_database.value("SELECT count(*) FROM photographs WHERE session = ?", {key.first()});
            })
            .and_then([](const QVariant& count) -> Result<> {
                if (count.toInt() > mostPhotographs)
                    return failure(local.say("A session can hold at most %1 photographs.", mostPhotographs));
                return {};
            });
    };
    return m_database.transaction(store).map([&] { return id; });
}

Result<> Album::change(const Photograph& photograph) const
{
    return checkPhotograph(photograph.moment, photograph.caption).and_then([&] {
        return changeRows("photographs", "id", qToUnderlying(photograph.id), [&] {
            // Moved to where the same picture already is, it takes that one's place.
            return done(m_database.run(
                "UPDATE OR REPLACE photographs SET moment = ?, caption = ? WHERE id = ? AND session = ?",
                {photograph.moment, photograph.caption, qToUnderlying(photograph.id), qToUnderlying(m_session)}));
        });
    });
}

Result<> Album::remove(PhotographId id) const
{
    return changeRows("photographs", "id", qToUnderlying(id), [&] {
        return done(m_database
                        .run("DELETE FROM photographs WHERE id = ? AND session = ?",
                             {qToUnderlying(id), qToUnderlying(m_session)})
                        .and_then([&](int) {
                            return m_database.run(
                                "DELETE FROM pictures WHERE digest NOT IN (SELECT digest FROM photographs)");
                        }));
    });
}

Result<WriteUp> Album::writeUp() const
{
    WriteUp found;
    if (!exists())
        return found;
    const auto keep = [&](const QSqlQuery& row) { found = {row.value(0).toString(), row.value(1).toString()}; };
    const auto keepChapter = [&](const QSqlQuery& row) {
        // A session file may come from anywhere.
        const int first = std::clamp(row.value(0).toInt(), 1, mostBoundsWritten);
        found.chapters.push_back({first, std::clamp(row.value(1).toInt(), first, mostBoundsWritten),
                                  row.value(2).toString(), row.value(3).toString(),
                                  Checksum{row.value(4).toLongLong()}});
    };
    return m_database
        .run("SELECT author, introduction FROM write_ups WHERE session = ?", {qToUnderlying(m_session)}, keep)
        .and_then([&](int) {
            return m_database.format() == 2 ? Result<int>(0)
                                            : m_database.run("SELECT first_bound, last_bound, title, words, basis FROM "
                                                             "chapters WHERE session = ? ORDER BY first_bound",
                                                             {qToUnderlying(m_session)}, keepChapter);
        })
        .map([&](int) { return found; });
}

Result<> Album::setWriteUp(const WriteUp& writeUp) const
{
    return checkLength(writeUp.author, limits::nameLength, local.tr("Author"))
        .and_then([&] { return checkLength(writeUp.introduction, limits::briefingLength, local.tr("Introduction")); })
        .and_then([&] {
            return changeRows("write_ups", "session", qToUnderlying(m_session), [&] {
                return done(m_database.run("INSERT OR REPLACE INTO write_ups VALUES (?, ?, ?)",
                                           {qToUnderlying(m_session), writeUp.author, writeUp.introduction}))
                    .and_then([&] { return replaceChapters(writeUp.chapters); });
            });
        });
}

Result<> Album::replaceChapters(const std::vector<WrittenChapter>& chapters) const
{
    return changeRows("chapters", "session", qToUnderlying(m_session), [&] {
        Result<> stored = done(m_database.run("DELETE FROM chapters WHERE session = ?", {qToUnderlying(m_session)}));
        for (const WrittenChapter& each : chapters) {
            stored =
                stored.and_then([&] { return checkLength(each.title, limits::nameLength, local.tr("Title")); })
                    .and_then([&] { return checkLength(each.words, limits::briefingLength, local.tr("The story")); })
                    .and_then([&] {
                        return done(m_database.run("INSERT INTO chapters VALUES (?, ?, ?, ?, ?, ?)",
                                                   {qToUnderlying(m_session), each.firstBound, each.lastBound,
                                                    each.title, each.words, qToUnderlying(each.basis)}));
                    });
        }
        return stored;
    });
}

Result<> Album::takePhotographs(const Album& other, int lastMoment) const
{
    return other.photographs().and_then([&](const std::vector<Photograph>& theirs) {
        return m_database.transaction([&]() -> Result<> {
            for (const Photograph& photograph : theirs) {
                if (photograph.moment > lastMoment)
                    break;
                auto taken = other.picture(photograph).and_then([&](const QByteArray& bytes) {
                    return bytes.isEmpty() ? Result<>() : done(insert(photograph.moment, photograph.caption, bytes));
                });
                if (!taken)
                    return taken;
            }
            return {};
        });
    });
}

Result<> Album::takeAll(const Album& other) const
{
    return takePhotographs(other).and_then([&] { return writeUp(); }).and_then([&](const WriteUp& own) {
        return other.writeUp().and_then(
            [&](const WriteUp& theirs) { return own == WriteUp() && theirs != own ? setWriteUp(theirs) : Result<>(); });
    });
}

} // namespace battlesheet
