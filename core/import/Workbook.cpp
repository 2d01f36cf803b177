#include "import/Workbook.h"

#include "import/ForeignFiles.h"
#include "import/Spreadsheets.h"
#include "text/Tr.h"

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

Result<std::vector<SourceTable>> readWorkbook(const QByteArray& bytes)
{
    auto archive = Archive::open(bytes);
    if (!archive)
        return failure(archive.error());
    const QByteArray kind = archive->has("mimetype") ? archive->read("mimetype").value_or(QByteArray()) : QByteArray();
    if (kind.contains("opendocument.text") || archive->has("word/document.xml"))
        return failure(cannotRead(ForeignFile::Document));
    if (archive->hasPartEndingIn(".ros"))
        return failure(cannotRead(ForeignFile::ProgramData));

    auto tables = kind.contains("opendocument.spreadsheet") ? readOds(*archive) : readXlsx(*archive);
    if (tables)
        std::erase_if(*tables, [](const SourceTable& table) { return table.rows.empty(); });
    return tables;
}

} // namespace battlesheet
