#pragma once

#include "text/Error.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

// Workbooks of both kinds, and zipped rosters, are zip files of XML.

namespace battlesheet {

tl::unexpected<Error> damagedWorkbook();

/// It stops at entities and at deep nesting, which no workbook or roster has and which could fill the memory.
class XmlPart : private QXmlStreamReader {
public:
    explicit XmlPart(QByteArray bytes);

    /// Moves to the next element that starts, at any depth.
    bool nextElement();
    /// Calls `visit` at each start, end and text within the element that has just started, and stops at its end.
    void readWithin(const std::function<void()>& visit);
    /// The same, but only at the starts of its own children.
    void readChildren(const std::function<void()>& visit);
    QString textWithin();
    using QXmlStreamReader::attributes, QXmlStreamReader::hasError, QXmlStreamReader::isCharacters,
        QXmlStreamReader::lineNumber, QXmlStreamReader::name, QXmlStreamReader::text;
    bool wasStopped() const { return error() == CustomError; }
    /// Names are compared without their prefix.
    bool is(QStringView wanted) const { return name() == wanted; }
    bool atStart() const { return isStartElement(); }
    /// Different prefixes may share a name, and then it is the last one's.
    QString attribute(QStringView wanted) const;
    bool isTrue(QStringView wanted) const { return attribute(wanted) == u'1' || attribute(wanted) == u"true"; }

private:
    bool next();

    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    int m_depth = 0;
};

/// A part is refused before it is unzipped, if it would take what has been read past the limit.
class Archive {
public:
    static constexpr int mostParts = 2'000;

    static Result<Archive> open(const QByteArray& bytes);

    bool has(const QString& part) const;
    /// Empty if there is none.
    QString partEndingIn(const QString& suffix) const;
    Result<QByteArray> read(const QString& part);
    /// Calls `visit` at each element of a part, until it fails.
    Result<> walk(const QString& part, const std::function<Result<>(XmlPart&)>& visit);

private:
    Archive() = default;

    /// libzip reads from these, and keeps no copy.
    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    qint64 m_unzipped = 0;
};

} // namespace battlesheet
