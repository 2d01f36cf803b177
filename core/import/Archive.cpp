#include "import/Archive.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <zip.h>

namespace battlesheet {
namespace {

constexpr int deepestElement = 100;

auto tooLargeUnzipped()
{
    return failure(local.say("Unzipped, the file is over the limit of %1 MB.", limits::unzippedBytes >> 20));
}

} // namespace

tl::unexpected<Error> damagedWorkbook()
{
    return failure(local.tr("The file is damaged or cut short."));
}

XmlPart::XmlPart(QByteArray bytes) : m_bytes(std::move(bytes))
{
    m_buffer.open(QIODevice::ReadOnly);
    setDevice(&m_buffer);
}

bool XmlPart::nextElement()
{
    while (next() && !atStart()) {
    }
    return !atEnd();
}

void XmlPart::readWithin(const std::function<void()>& visit)
{
    for (const int depth = m_depth; next() && m_depth >= depth;)
        visit();
}

void XmlPart::readChildren(const std::function<void()>& visit)
{
    for (const int depth = m_depth; next() && m_depth >= depth;) {
        if (atStart() && m_depth == depth + 1)
            visit();
    }
}

QString XmlPart::textWithin()
{
    QString all;
    readWithin([&] { all += isCharacters() ? text() : QStringView(); });
    return all;
}

QString XmlPart::attribute(QStringView wanted) const
{
    const QXmlStreamAttributes all = attributes();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& it) { return it.name() == wanted; });
    return found == all.rend() ? QString() : found->value().toString();
}

bool XmlPart::next()
{
    readNext();
    m_depth += int{isStartElement()} - int{isEndElement()};
    if (isDTD() || m_depth > deepestElement)
        raiseError();
    return !atEnd();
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

    if (zip_get_num_entries(opened, 0) > mostParts)
        return tooLargeUnzipped();
    return archive;
}

bool Archive::has(const QString& part) const
{
    return zip_name_locate(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

QString Archive::partEndingIn(const QString& suffix) const
{
    for (zip_int64_t part = 0; part < zip_get_num_entries(m_zip.get(), 0); ++part) {
        if (QString name = QString::fromUtf8(zip_get_name(m_zip.get(), part, 0));
            name.endsWith(suffix, Qt::CaseInsensitive) && !name.startsWith("__MACOSX"))
            return name;
    }
    return {};
}

Result<QByteArray> Archive::read(const QString& part)
{
    zip_stat_t declared;
    if (zip_stat(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &declared) != 0)
        return damagedWorkbook();
    if (std::cmp_greater(declared.size, limits::unzippedBytes - m_unzipped))
        return tooLargeUnzipped();
    const auto size = static_cast<qsizetype>(declared.size);
    m_unzipped += size;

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
    return xml.hasError() ? damagedWorkbook() : Result<>();
}

} // namespace battlesheet
