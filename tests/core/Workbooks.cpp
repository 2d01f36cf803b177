#include "Workbooks.h"

#include "rules/SizeLimits.h"

#include <QBuffer>
#include <QtEndian>

#include <quazip.h>
#include <quazipfile.h>

namespace battlesheet::fixtures {

QByteArray zipOf(const QMap<QString, QByteArray>& parts)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setDataDescriptorWritingEnabled(false);
    zip.open(QuaZip::mdCreate);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        QuaZipFile file(&zip);
        file.open(QIODevice::WriteOnly, QuaZipNewInfo(part.key()), nullptr, 0, Z_DEFLATED, Z_BEST_SPEED);
        file.write(part.value());
    }
    zip.close();
    return buffer.data();
}

QByteArray workbookOf(const QList<QByteArray>& sheets, const QByteArray& sharedStrings)
{
    QMap<QString, QByteArray> parts{{"xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>"}};
    QByteArray names;
    QByteArray links = "<Relationship Id='s' Type='x/sharedStrings' Target='/xl/sharedStrings.xml'/>";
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
