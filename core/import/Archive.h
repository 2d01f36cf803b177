#pragma once

#include "text/Error.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

// Workbooks of both kinds are zip files of XML.

namespace battlesheet {

tl::unexpected<Error> damagedWorkbook();

/// One part's XML. It stops at entities and at deep nesting, which no workbook has and which could fill the memory.
class XmlPart {
public:
    explicit XmlPart(QByteArray bytes);

    /// Moves to the next element that starts, at any depth.
    bool nextElement();
    /// Calls `visit` at each start, end and text within the element that has just started, and stops at its end.
    void readWithin(const std::function<void()>& visit);

    /// Names are compared without their prefix.
    bool is(QStringView name) const { return m_reader.name() == name; }
    bool atStart() const { return m_reader.isStartElement(); }
    bool atText() const { return m_reader.isCharacters(); }
    QStringView text() const { return m_reader.text(); }
    QString attribute(QStringView name) const;
    /// Whether any attribute of that name has the value. Different prefixes may share a name.
    bool hasAttribute(QStringView name, QStringView value) const;
    bool failed() const { return m_reader.hasError(); }

private:
    bool next();

    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

/// The sizes that a zip file declares are checked first, and what comes out of it is counted too.
class Archive {
public:
    static constexpr int mostParts = 2'000;

    static Result<Archive> open(const QByteArray& bytes);

    bool has(const QString& part) const;
    bool hasPartEndingIn(const QString& suffix) const;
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
