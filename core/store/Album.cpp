#include "store/Album.h"

#include "rules/SizeLimits.h"
#include "store/PicturePool.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

Result<> checkLength(const QString& words, int longest, const QString& place)
{
    if (words.toUcs4().size() > longest)
        return failure(fill(Tr::tr("It may have at most %1 characters."), longest), place);
    return {};
}

Result<> checkPhotograph(int moment, const QString& caption)
{
    if (moment < 0)
        return failure(Tr::tr("A photograph cannot come before the start of the battle."));
    return checkLength(caption, Album::longestCaption, Tr::tr("Caption"));
}

/// Qt would bind a null string as NULL.
QString notNull(const QString& words)
{
    return words.isNull() ? QString("") : words;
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
    return storedPicture(m_database, photograph.digest).map([&](const QByteArray& bytes) {
        return bytes.isEmpty() ? PicturePool::beside(m_database.path()).read(photograph.digest) : bytes;
    });
}

Result<PhotographId> Album::add(int moment, const QString& caption, const QByteArray& picture) const
{
    if (const auto sound = checkPhotograph(moment, caption); !sound)
        return failure(sound.error());
    if (picture.size() > mostPictureBytes || !(picture.startsWith("\xff\xd8") || picture.startsWith("\x89PNG")))
        return failure(fill(Tr::tr("The photograph at action %1 is too large, or is no picture."), moment));

    const QVariantList key{qToUnderlying(m_session), moment, digestOf(picture)};
    PhotographId id{};
    const auto store = [&] {
        return storePicture(m_database, picture)
            .and_then([&] {
                return m_database.run(
                    "INSERT OR IGNORE INTO photographs (session, moment, digest, caption) VALUES (?, ?, ?, ?)",
                    key + QVariantList{notNull(caption)});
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
                    return failure(fill(Tr::tr("A session can hold at most %1 photographs."), mostPhotographs));
                return {};
            });
    };
    return m_database.transaction(store).map([&] { return id; });
}

Result<> Album::change(const Photograph& photograph) const
{
    return checkPhotograph(photograph.moment, photograph.caption).and_then([&] {
        return m_database.transaction([&] {
            // Moved to where the same picture already is, it takes that one's place.
            return done(
                m_database.run("UPDATE OR REPLACE photographs SET moment = ?, caption = ? WHERE id = ? AND session = ?",
                               {photograph.moment, notNull(photograph.caption), qToUnderlying(photograph.id),
                                qToUnderlying(m_session)}));
        });
    });
}

Result<> Album::remove(PhotographId id) const
{
    return m_database.transaction([&] {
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
    return m_database
        .run("SELECT author, introduction FROM write_ups WHERE session = ?", {qToUnderlying(m_session)}, keep)
        .map([&](int) { return found; });
}

Result<> Album::setWriteUp(const WriteUp& writeUp) const
{
    return checkLength(writeUp.author, limits::nameLength, Tr::tr("Author"))
        .and_then([&] { return checkLength(writeUp.introduction, limits::briefingLength, Tr::tr("Introduction")); })
        .and_then([&] {
            return m_database.transaction([&] {
                return done(
                    m_database.run("INSERT OR REPLACE INTO write_ups VALUES (?, ?, ?)",
                                   {qToUnderlying(m_session), notNull(writeUp.author), notNull(writeUp.introduction)}));
            });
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
                    return bytes.isEmpty() ? Result<>() : done(add(photograph.moment, photograph.caption, bytes));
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
