#include "import/Archive.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <zip.h>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int deepestElement = 100;

auto tooLargeUnzipped()
{
    return failure(fill(Tr::tr("Unzipped, the workbook is over the limit of %1 MB."), limits::unzippedBytes >> 20));
}

} // namespace

tl::unexpected<Error> damagedWorkbook()
{
    return failure(Tr::tr("The workbook is damaged or cut short."));
}

XmlPart::XmlPart(QByteArray bytes) : m_bytes(std::move(bytes))
{
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setDevice(&m_buffer);
}

bool XmlPart::nextElement()
{
    while (next()) {
        if (atStart())
            return true;
    }
    return false;
}

void XmlPart::readWithin(const std::function<void()>& visit)
{
    for (const int depth = m_depth; next() && m_depth >= depth;)
        visit();
}

QString XmlPart::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& each : m_reader.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

bool XmlPart::hasAttribute(QStringView name, QStringView value) const
{
    return std::ranges::any_of(m_reader.attributes(), [&](const QXmlStreamAttribute& each) {
        return each.name() == name && each.value() == value;
    });
}

bool XmlPart::next()
{
    m_reader.readNext();
    m_depth += int{m_reader.isStartElement()} - int{m_reader.isEndElement()};
    if (m_reader.isDTD() || m_depth > deepestElement)
        m_reader.raiseError();
    return !m_reader.atEnd();
}

Result<Archive> Archive::open(const QByteArray& bytes)
{
    Archive archive;
    archive.m_bytes = bytes;
    zip_source_t* source = zip_source_buffer_create(archive.m_bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return damagedWorkbook();
    }
    archive.m_zip.reset(opened, zip_discard);

    const zip_int64_t parts = zip_get_num_entries(opened, 0);
    if (parts > mostParts)
        return tooLargeUnzipped();
    zip_uint64_t room = limits::unzippedBytes;
    for (zip_int64_t part = 0; part < parts; ++part) {
        zip_stat_t declared;
        if (zip_stat_index(opened, part, 0, &declared) != 0)
            return damagedWorkbook();
        if (declared.size > room)
            return tooLargeUnzipped();
        room -= declared.size;
    }
    return archive;
}

bool Archive::has(const QString& part) const
{
    return zip_name_locate(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

bool Archive::hasPartEndingIn(const QString& suffix) const
{
    for (zip_int64_t part = 0; part < zip_get_num_entries(m_zip.get(), 0); ++part) {
        if (QString::fromUtf8(zip_get_name(m_zip.get(), part, 0)).endsWith(suffix, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

Result<QByteArray> Archive::read(const QString& part)
{
    zip_stat_t declared;
    if (zip_stat(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &declared) != 0)
        return damagedWorkbook();
    const auto size = static_cast<qsizetype>(declared.size);
    m_unzipped += size;
    if (m_unzipped > limits::unzippedBytes)
        return tooLargeUnzipped();

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), declared.index, 0),
                                                                 zip_fclose);
    QByteArray content(size, Qt::Uninitialized);
    // Reading on past the declared end checks the checksum, and finds a part that is larger than it says.
    char beyond = 0;
    if (!file || zip_fread(file.get(), content.data(), size) != size || zip_fread(file.get(), &beyond, 1) != 0)
        return damagedWorkbook();
    return content;
}

Result<> Archive::walk(const QString& part, const std::function<Result<>(XmlPart&)>& visit)
{
    auto bytes = read(part);
    if (!bytes)
        return failure(bytes.error());
    XmlPart xml(std::move(*bytes));
    while (xml.nextElement()) {
        if (Result<> visited = visit(xml); !visited)
            return visited;
    }
    return xml.failed() ? damagedWorkbook() : Result<>();
}

} // namespace battlesheet
