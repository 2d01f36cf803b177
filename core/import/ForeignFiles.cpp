#include "import/ForeignFiles.h"

#include "text/Tr.h"

#include <QRegularExpression>

namespace battlesheet {

std::optional<ForeignFile> foreignKindOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return ForeignFile::OtherWorkbook;
    if (bytes.startsWith("%PDF") || bytes.startsWith("{\\rtf"))
        return ForeignFile::Document;
    return std::nullopt;
}

std::optional<ForeignFile> foreignKindOf(QStringView text)
{
    static const QRegularExpression page(R"(\A(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|meta|table|div)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression data(R"(\A(<\?xml|<[\w:]+(\s+[\w:]+=["'][^<]*)?>\s*<\w|\[?\s*\{\s*"[^"]*"\s*:))");
    const QString start = text.trimmed().left(1'000).toString();
    if (start.contains(page))
        return ForeignFile::WebPage;
    return start.contains(data) ? std::optional(ForeignFile::ProgramData) : std::nullopt;
}

Error cannotRead(ForeignFile kind)
{
    switch (kind) {
    case ForeignFile::Document:
        return {Tr::tr("This is a document, which cannot be read. Open it, copy the list and paste it.") + u' ' +
                howToWriteALine()};
    case ForeignFile::WebPage:
        return {Tr::tr("This is a web page's HTML. Open it in a browser, copy the list and paste it.") + u' ' +
                howToWriteALine()};
    case ForeignFile::ProgramData:
        return {Tr::tr("This is another program's XML or JSON, such as an army builder saves. Export the list from "
                       "there as plain text.") +
                u' ' + howToWriteALine()};
    case ForeignFile::OtherWorkbook: break;
    }
    return {Tr::tr("This kind of file cannot be read. Save it as XLSX or CSV, without a password.")};
}

QString howToWriteALine()
{
    return Tr::tr("Write each unit on a line of its own, with its stands, figures or men: “1st Foot - 4 bases light "
                  "infantry”.");
}

} // namespace battlesheet
