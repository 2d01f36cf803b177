#pragma once

#include "store/Checksum.h"
#include "store/SessionStore.h"

#include <limits>

namespace battlesheet {

enum class PhotographId : qint64 {};

struct Photograph {
    PhotographId id{};
    /// The number of actions that had been played.
    int moment = 0;
    QString caption;
    /// Names its picture, by the hash of the bytes.
    QString digest;

    bool operator==(const Photograph&) const = default;
};

/// An author's own words for some bounds of the story.
struct WrittenChapter {
    int firstBound = 1;
    int lastBound = 1;
    /// Where either is empty, the app's own is used.
    QString title;
    QString words;
    /// Stands for what had happened in those bounds when he wrote.
    Checksum basis{};

    bool operator==(const WrittenChapter&) const = default;
};

/// What the author of a report adds to it.
struct WriteUp {
    QString author;
    QString introduction;
    std::vector<WrittenChapter> chapters;

    bool operator==(const WriteUp&) const = default;
};

/// A session's photographs and write-up. They lie beside its log and not in it, so play never reads them. A picture is
/// kept once, however many sessions show it.
class Album {
public:
    static constexpr int mostPhotographs = 300;
    static constexpr int longestCaption = 500;
    static constexpr qsizetype mostPictureBytes = qsizetype{8} * 1024 * 1024;

    Album(Database& database, SessionId session) : m_database(database), m_session(session) {}

    /// By moment, and then as they were added.
    Result<std::vector<Photograph>> photographs() const;
    /// Empty if no sound copy of it is at hand.
    Result<QByteArray> picture(const Photograph& photograph) const;
    /// A sentence for each of those.
    QStringList lostPhotographs() const;

    /// `picture` is a JPEG or a PNG, as it is to be kept. Added at the same moment again, it only takes the new
    /// caption, if there is one.
    Result<PhotographId> add(int moment, const QString& caption, const QByteArray& picture) const;
    /// Stores its moment and its caption.
    Result<> change(const Photograph& photograph) const;
    Result<> remove(PhotographId id) const;

    Result<WriteUp> writeUp() const;
    Result<> setWriteUp(const WriteUp& writeUp) const;

    /// Adds the photographs of another album, up to a moment. Those that are lost are passed over.
    Result<> takePhotographs(const Album& other, int lastMoment = std::numeric_limits<int>::max()) const;
    /// All of its photographs, and its write-up if there is none here.
    Result<> takeAll(const Album& other) const;

private:
    /// A photograph that is there already keeps any caption that it has.
    Result<PhotographId> insert(int moment, const QString& caption, const QByteArray& picture) const;
    Result<> replaceChapters(const std::vector<WrittenChapter>& chapters) const;
    /// Runs `write` in a transaction, having remembered the rows that it is about to change.
    Result<> changeRows(const QString& table, const QString& column, qint64 value,
                        const std::function<Result<>()>& write) const;
    /// A library of the first format that cannot be written has no tables for these.
    bool exists() const { return m_database.format() != 1; }

    Database& m_database;
    SessionId m_session;
};

} // namespace battlesheet
