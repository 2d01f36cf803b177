#include "import/Workbook.h"

#include "import/Repeats.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QBuffer>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <quazip.h>
#include <quazipfile.h>

namespace battlesheet {
namespace {

constexpr int mostParts = 2'000;
constexpr int deepestElement = 100;

auto damaged()
{
    return failure(Tr::tr("The workbook is damaged or cut short."));
}

auto tooLarge()
{
    return failure(fill(Tr::tr("Unzipped, the workbook is over the limit of %1 MB."), limits::unzippedBytes >> 20));
}

/// The parts of the zip file. The sizes that it declares are checked first, and what comes out is counted too.
class Archive {
public:
    explicit Archive(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    Result<> open()
    {
        if (!m_zip.open(QuaZip::mdUnzip))
            return damaged();
        quint64 room = limits::unzippedBytes;
        int parts = 0;
        for (bool more = m_zip.goToFirstFile(); more; more = m_zip.goToNextFile()) {
            QuaZipFileInfo64 info;
            if (!m_zip.getCurrentFileInfo(&info))
                return damaged();
            if (info.uncompressedSize > room || ++parts > mostParts)
                return tooLarge();
            room -= info.uncompressedSize;
        }
        return {};
    }

    bool has(const QString& part) { return m_zip.setCurrentFile(part, QuaZip::csInsensitive); }

    Result<QByteArray> read(const QString& part)
    {
        QuaZipFile file(&m_zip);
        if (!has(part) || !file.open(QIODevice::ReadOnly))
            return damaged();
        QByteArray content;
        for (QByteArray block; !(block = file.read(1 << 18)).isEmpty(); content += block) {
            m_unzipped += block.size();
            if (m_unzipped > limits::unzippedBytes)
                return tooLarge();
        }
        const bool whole = content.size() == file.usize();
        file.close();
        if (!whole || file.getZipError() != UNZ_OK)
            return damaged();
        return content;
    }

private:
    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    QuaZip m_zip{&m_buffer};
    qint64 m_unzipped = 0;
};

/// One part's XML. It stops at entities and at deep nesting, which no workbook has and which could fill the memory.
class Xml {
public:
    explicit Xml(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        m_buffer.open(QIODevice::ReadOnly);
        m_reader.setDevice(&m_buffer);
    }

    /// Moves to the next element that starts, at any depth.
    bool nextElement()
    {
        while (next()) {
            if (m_reader.isStartElement())
                return true;
        }
        return false;
    }

    bool is(QStringView name) const { return m_reader.name() == name; }
    bool failed() const { return m_reader.hasError(); }

    QString attribute(QStringView name) const
    {
        for (const QXmlStreamAttribute& each : m_reader.attributes()) {
            if (each.name() == name)
                return each.value().toString();
        }
        return {};
    }

    /// The text of this cell or shared string: its runs joined, without formula or phonetic guide.
    QString text()
    {
        QString text;
        bool wanted = false;
        bool phonetic = false;
        for (const int depth = m_depth; next() && m_depth >= depth;) {
            if (m_reader.isCharacters()) {
                if (wanted && !phonetic)
                    text += m_reader.text();
                continue;
            }
            wanted = m_reader.isStartElement() && (is(u"t") || is(u"v"));
            if (is(u"rPh"))
                phonetic = m_reader.isStartElement();
        }
        return text.remove("_x000D_");
    }

private:
    bool next()
    {
        m_reader.readNext();
        m_depth += int{m_reader.isStartElement()} - int{m_reader.isEndElement()};
        if (m_reader.isDTD() || m_depth > deepestElement)
            m_reader.raiseError();
        return !m_reader.atEnd();
    }

    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

/// Calls `visit` at each element of a part, until it fails.
template <class Visit>
Result<> walk(Archive& archive, const QString& part, Visit visit)
{
    auto bytes = archive.read(part);
    if (!bytes)
        return failure(bytes.error());
    Xml xml(std::move(*bytes));
    while (xml.nextElement()) {
        if (Result<> visited = visit(xml); !visited)
            return visited;
    }
    return xml.failed() ? damaged() : Result<>();
}

struct Contents {
    QString sharedStrings;
    /// Each visible sheet's name and part.
    std::vector<std::pair<QString, QString>> sheets;
};

Result<Contents> contentsOf(Archive& archive)
{
    if (!archive.has("xl/workbook.xml"))
        return failure(Tr::tr("This kind of file cannot be read. Save it as XLSX or CSV, without a password."));
    Contents contents;
    QHash<QString, QString> parts;
    const auto link = [&](Xml& xml) -> Result<> {
        const QString target = xml.attribute(u"Target");
        const QString part = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        if (xml.attribute(u"Type").endsWith("/sharedStrings"))
            contents.sharedStrings = part;
        else if (xml.attribute(u"Type").endsWith("/worksheet"))
            parts.insert(xml.attribute(u"Id"), part);
        return parts.size() > mostParts ? damaged() : Result<>();
    };
    const auto sheet = [&](Xml& xml) -> Result<> {
        if (xml.is(u"sheet") && parts.contains(xml.attribute(u"id")) &&
            !xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive))
            contents.sheets.emplace_back(xml.attribute(u"name").left(limits::nameLength),
                                         parts.take(xml.attribute(u"id")));
        return {};
    };
    return walk(archive, "xl/_rels/workbook.xml.rels", link)
        .and_then([&] { return walk(archive, "xl/workbook.xml", sheet); })
        .map([&] { return contents; });
}

/// The column of a reference such as "AB12", from 0.
qsizetype columnOf(const QString& reference, qsizetype otherwise)
{
    qsizetype column = 0;
    for (const QChar each : QStringView(reference).left(4)) {
        if (each >= u'A' && each <= u'Z')
            column = column * 26 + (each.unicode() - u'A' + 1);
    }
    return column > 0 ? column - 1 : otherwise;
}

/// A workbook's numbers have a point for decimals, and must not pass for thousands as 1.125 would.
QString numberText(const QString& stored)
{
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    const QString text = isNumber ? QString::number(value, 'g', 15) : stored;
    return text.contains(u'.') && text.size() - text.indexOf(u'.') == 4 ? text + u'0' : text;
}

/// From a range such as "B3:C4", if it has more than one row.
std::optional<MergedCells> mergeOf(const QString& range)
{
    static const QRegularExpression corners(R"(\A[A-Z]{1,3}([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})\z)");
    const auto match = corners.match(range);
    const MergedCells merge{columnOf(range.section(u':', 0, 0), 0), match.captured(1).toInt(),
                            match.captured(2).toInt()};
    return merge.lastRow > merge.firstRow ? std::optional(merge) : std::nullopt;
}

Result<SourceTable> readSheet(Archive& archive, const QString& part, const QStringList& shared, TableBuilder& table)
{
    constexpr int lastRow = 1 << 24;
    int row = 0;
    qsizetype column = -1;
    std::vector<MergedCells> merges;
    const auto walked = walk(archive, part, [&](Xml& xml) -> Result<> {
        if (const auto merge = xml.is(u"mergeCell") ? mergeOf(xml.attribute(u"ref")) : std::nullopt)
            merges.push_back(*merge);
        if (merges.size() > TableBuilder::mostCells)
            return failure(TableBuilder::tooManyCells());
        if (xml.is(u"row")) {
            row = std::max(row + 1, std::min(xml.attribute(u"r").toInt(), lastRow));
            column = -1;
        }
        if (!xml.is(u"c"))
            return {};
        column = columnOf(xml.attribute(u"r"), column + 1);
        const QString kind = xml.attribute(u"t");
        const QString text = xml.text();
        if (kind != u's' || text.isEmpty())
            return table.add(row, column, kind.isEmpty() || kind == u'n' ? numberText(text) : text);
        bool isIndex = false;
        const qsizetype index = text.toUInt(&isIndex);
        return isIndex && index < shared.size() ? table.add(row, column, shared[index]) : damaged();
    });
    SourceTable read = table.take();
    return walked.and_then([&] { return fillMerged(read, merges, table); }).map([&] { return std::move(read); });
}

} // namespace

bool isZipped(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04");
}

Result<std::vector<SourceTable>> readWorkbook(const QByteArray& bytes)
{
    Archive archive(bytes);
    const auto contents = archive.open().and_then([&] { return contentsOf(archive); });
    if (!contents)
        return failure(contents.error());

    QStringList shared;
    const auto share = [&](Xml& xml) -> Result<> {
        if (xml.is(u"si"))
            shared.append(xml.text());
        if (shared.size() > TableBuilder::mostCells)
            return failure(TableBuilder::tooManyCells());
        return {};
    };
    if (!contents->sharedStrings.isEmpty() && archive.has(contents->sharedStrings)) {
        if (const auto read = walk(archive, contents->sharedStrings, share); !read)
            return failure(read.error());
    }

    std::vector<SourceTable> tables;
    TableBuilder builder;
    for (const auto& [name, part] : contents->sheets) {
        auto table = readSheet(archive, part, shared, builder);
        if (!table)
            return failure(table.error().within(name));
        if (!table->rows.empty())
            tables.push_back({name, std::move(table->rows)});
    }
    return tables;
}

} // namespace battlesheet
