#include "import/tables/Workbook.h"

namespace battlesheet {

bool isZipped(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04");
}

QString numberText(const QString& stored)
{
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    const QString text = isNumber ? QString::number(value, 'g', 15) : stored;
    return text.contains(u'.') && text.size() - text.indexOf(u'.') == 4 ? text + u'0' : text;
}

QString textOfRun(QStringView text, RunStyle style)
{
    QString shown = style == RunStyle::Struck ? QString() : text.toString();
    for (QChar& each : shown) {
        if (style == RunStyle::Raised && each >= u'0' && each <= u'9')
            each = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[each.digitValue()];
    }
    return shown;
}

Result<std::vector<SourceTable>> readWorkbook(Archive& archive)
{
    const QByteArray kind = archive.has("mimetype") ? archive.read("mimetype").value_or(QByteArray()) : QByteArray();
    if (kind.contains("opendocument.text") || archive.has("word/document.xml"))
        return failure(cannotRead(ForeignFile::Document));
    auto tables = kind.contains("opendocument.spreadsheet") ? readOds(archive) : readXlsx(archive);
    if (tables)
        std::erase_if(*tables, [](const SourceTable& table) { return table.rows.empty(); });
    return tables;
}

} // namespace battlesheet
