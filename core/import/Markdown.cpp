#include "import/Markdown.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <md4c.h>

namespace battlesheet {
namespace {

/// "&amp;" or "&#233;". One that XML does not know stays as it is written.
QString entityText(const QString& entity)
{
    if (entity == u"&nbsp;")
        return " ";
    QXmlStreamReader xml("<a>" + entity + "</a>");
    xml.readNextStartElement();
    const QString text = xml.readElementText();
    return xml.hasError() ? entity : text;
}

struct MarkdownEvents {
    MarkdownLine line;
    QStringList cells;
    int emphases = 0;
    int strikes = 0;
    bool hasPlainText = false;

    void enter(MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_H)
            line.heading = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
        else if (type == MD_BLOCK_OL)
            line.number = static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
        else if (type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE)
            ++line.nesting;
    }

    void leave(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_TD)
            cells.append(std::exchange(line.text, {}));
        else if (type == MD_BLOCK_TH)
            line.text.clear();
    }

    void span(MD_SPANTYPE type, int step)
    {
        if (type == MD_SPAN_DEL)
            strikes += step;
        else if (type == MD_SPAN_EM || type == MD_SPAN_STRONG)
            emphases += step;
    }

    void add(MD_TEXTTYPE type, const QString& text)
    {
        (strikes > 0 ? line.struck : line.text) += type == MD_TEXT_ENTITY ? entityText(text) : text;
        hasPlainText |= emphases == 0 && !text.trimmed().isEmpty();
    }
};

MarkdownEvents parseMarkdown(QString text)
{
    // Two sums such as 4*6 on a line would pass for emphasis, and run their digits together.
    static const QRegularExpression times(R"((?<=[0-9])\*(?=[0-9]))");
    const QByteArray utf8 = text.replace(times, "×").toUtf8();
    static constexpr auto of = [](void* events) { return static_cast<MarkdownEvents*>(events); };
    const MD_PARSER parser{
        .flags =
            MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
        .enter_block = [](MD_BLOCKTYPE type, void* detail, void* events) { return of(events)->enter(type, detail), 0; },
        .leave_block = [](MD_BLOCKTYPE type, void*, void* events) { return of(events)->leave(type), 0; },
        .enter_span = [](MD_SPANTYPE type, void*, void* events) { return of(events)->span(type, 1), 0; },
        .leave_span = [](MD_SPANTYPE type, void*, void* events) { return of(events)->span(type, -1), 0; },
        .text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size,
                   void* events) { return of(events)->add(type, QString::fromUtf8(start, size)), 0; }};
    MarkdownEvents events;
    md_parse(utf8.constData(), static_cast<MD_SIZE>(utf8.size()), &parser, &events);
    return events;
}

} // namespace

MarkdownLine readMarkdownLine(const QString& line, const QString& underline)
{
    // Markdown strikes out between single tildes too, which in a list mean "about".
    static const QRegularExpression loneTilde("(?<!~)~(?!~)");
    MarkdownEvents events = parseMarkdown(QString(line).replace(loneTilde, "\\~") + u'\n' + underline);
    events.line.emphasised = !events.hasPlainText;
    return events.line;
}

MarkdownRow readMarkdownRow(const QString& line)
{
    // Markdown drops the cells that have no header, so the row gets a header that is wide enough.
    const qsizetype width = line.count(u'|') + 1;
    const QString header = QString("|h").repeated(width) + "|\n" + QString("|---").repeated(width) + "|\n";
    const MarkdownEvents events = parseMarkdown(header + (line.startsWith(u'|') ? line : u'|' + line));
    return {events.cells, events.line.struck};
}

} // namespace battlesheet
