#include "import/lists/Markdown.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <md4c.h>

namespace battlesheet {
namespace {

/// "&amp;", "&#233;" or "&eacute;". One that is not known stays as it is written.
QString entityText(const QString& entity)
{
    static const QHash<QString, char16_t> signs{{"&nbsp;", u' '},   {"&szlig;", u'ß'}, {"&ndash;", u'–'},
                                                {"&mdash;", u'—'},  {"&times;", u'×'}, {"&rsquo;", u'’'},
                                                {"&oslash;", u'ø'}, {"&aelig;", u'æ'}, {"&oelig;", u'œ'}};
    static const QHash<QString, char16_t> accents{{"grave;", 0x300}, {"acute;", 0x301}, {"circ;", 0x302},
                                                  {"tilde;", 0x303}, {"uml;", 0x308},   {"ring;", 0x30a},
                                                  {"caron;", 0x30c}, {"cedil;", 0x327}};
    if (signs.contains(entity))
        return QChar(signs[entity]);
    if (accents.contains(entity.mid(2)))
        return QString(entity.mid(1, 1) + QChar(accents[entity.mid(2)])).normalized(QString::NormalizationForm_C);
    QXmlStreamReader xml("<a>" + entity + "</a>");
    xml.readNextStartElement();
    const QString text = xml.readElementText();
    return xml.hasError() ? entity : text;
}

struct MarkdownEvents {
    MarkdownLine line;
    int emphases = 0;
    int strikes = 0;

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
            line.cells.append(std::exchange(line.text, {}));
        else if (type == MD_BLOCK_TH)
            line.text.clear();
    }

    void span(MD_SPANTYPE type, int step)
    {
        strikes += type == MD_SPAN_DEL ? step : 0;
        emphases += type == MD_SPAN_EM || type == MD_SPAN_STRONG ? step : 0;
    }

    void add(MD_TEXTTYPE type, const QString& text)
    {
        (strikes > 0 ? line.struck : line.text) += type == MD_TEXT_ENTITY ? entityText(text) : text;
        line.emphasised &= emphases > 0 || text.trimmed().isEmpty();
    }
};

MarkdownLine parseMarkdown(QString text)
{
    // Two sums such as 4*6 on a line would pass for emphasis, and run their digits together.
    static const QRegularExpression times(R"((?<=[0-9])\*(?=[0-9]))");
    static const QRegularExpression lineBreak("<br ?/?>", QRegularExpression::CaseInsensitiveOption);
    const QByteArray utf8 = text.replace(times, "×").replace(lineBreak, " ").toUtf8();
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
    return events.line;
}

} // namespace

MarkdownLine readMarkdownLine(const QString& line, const QString& underline)
{
    // Markdown strikes out between single tildes too, which in a list mean "about".
    static const QRegularExpression loneTilde("(?<!~)~(?!~)");
    return parseMarkdown(QString(line).replace(loneTilde, "\\~") + u'\n' + underline);
}

MarkdownLine readMarkdownRow(const QString& line)
{
    // Markdown drops the cells that have no header, so the row gets a header that is wide enough.
    const qsizetype width = line.count(u'|') + 1;
    const QString header = QString("|h").repeated(width) + "|\n" + QString("|---").repeated(width) + "|\n";
    return parseMarkdown(header + (line.startsWith(u'|') ? line : u'|' + line));
}

} // namespace battlesheet
