#include "Workbooks.h"

#include "rules/SizeLimits.h"

#include <QtEndian>

#include <zip.h>

namespace battlesheet::fixtures {

QByteArray zipOf(const QMap<QString, QByteArray>& parts)
{
    zip_source_t* file = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(file);
    zip_t* zip = zip_open_from_source(file, ZIP_TRUNCATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        zip_source_t* content = zip_source_buffer(zip, part->constData(), part->size(), 0);
        const zip_int64_t index = zip_file_add(zip, qUtf8Printable(part.key()), content, ZIP_FL_ENC_UTF_8);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(zip);

    zip_stat_t written;
    zip_source_stat(file, &written);
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_open(file);
    zip_source_read(file, bytes.data(), written.size);
    zip_source_close(file);
    zip_source_free(file);
    return bytes;
}

QByteArray odsOf(const QByteArray& tables)
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<document-content xmlns:c='c'>" + tables + "</document-content>"}});
}

QByteArray workbookOf(const QList<QByteArray>& sheets, const QByteArray& sharedStrings, const QByteArray& styles)
{
    QMap<QString, QByteArray> parts{{"xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>"},
                                    {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    QByteArray names;
    QByteArray links = "<Relationship Id='s' Type='x/sharedStrings' Target='/xl/sharedStrings.xml'/>"
                       "<Relationship Id='t' Type='x/styles' Target='styles.xml'/>";
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const QByteArray number = QByteArray::number(index + 1);
        names += "<sheet name='Sheet" + number + "' r:id='r" + number + "'/>";
        links += "<Relationship Id='r" + number + "' Type='x/worksheet' Target='sheet" + number + ".xml'/>";
        parts["xl/sheet" + number + ".xml"] = "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'><sheets>" + names + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zipOf(parts);
}

QByteArray odsTableOf(const QByteArray& name, const QByteArray& lines)
{
    QByteArray xml;
    for (QByteArray line : lines.split('\n'))
        xml += "<table-row><table-cell><p>" + line.replace(',', "</p></table-cell><table-cell><p>") +
               "</p></table-cell></table-row>";
    return "<table name='" + name + "'>" + xml + "</table>";
}

QByteArray sheetOf(const QByteArray& lines)
{
    QByteArray xml;
    for (const QByteArray& line : lines.split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : line.split(','))
            xml += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        xml += "</row>";
    }
    return xml;
}

QByteArray zipBomb(bool lies)
{
    QByteArray zip = workbookOf({QByteArray(limits::unzippedBytes + 1, ' ')});
    for (const auto& [signature, sizeAt] : {std::pair("PK\x03\x04", 22), std::pair("PK\x01\x02", 24)}) {
        for (qsizetype at = zip.indexOf(signature); lies && at >= 0; at = zip.indexOf(signature, at + 1)) {
            if (qFromLittleEndian<quint32>(zip.constData() + at + sizeAt) > limits::unzippedBytes)
                qToLittleEndian<quint32>(1024, zip.data() + at + sizeAt);
        }
    }
    return zip;
}

} // namespace battlesheet::fixtures
