#include "import/lists/Lists.h"
#include "import/lists/Markdown.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

constexpr int tabWidth = 4;
/// Headings that are marked as such stand above all indented lines, by their level.
constexpr int headingMargin = -10;

struct WrittenLine {
    int number = 0;
    int indent = 0;
    QString text;
};

bool isRuledLine(const QString& text)
{
    static const QRegularExpression ruled(R"(\A(?:[-=_*~+#─═—– ]{3,}+|(?:```|~~~)\w*+)\z)");
    return text.size() <= longestLine && text.contains(ruled);
}

/// The line under a Markdown table's header.
bool isTableRule(QStringView text)
{
    return text.contains(u'|') && text.contains(u'-') &&
           std::ranges::all_of(text, [](QChar each) { return each.isSpace() || QStringView(u"|-:").contains(each); });
}

Result<std::vector<WrittenLine>> writtenLinesOf(QStringView text)
{
    std::vector<WrittenLine> lines;
    QString unified = withPlainLineEnds(text.toString());
    // Markdown's comments are blanked, so that the lines keep their numbers.
    for (qsizetype start = 0, end = 0;
         (start = unified.indexOf("<!--", end)) >= 0 && (end = unified.indexOf("-->", start)) >= 0;)
        std::replace_if(
            unified.begin() + start, unified.begin() + end + 3, [](QChar each) { return each != u'\n'; }, u' ');
    int number = 0;
    for (const QStringView written : QStringView(unified).tokenize(u'\n')) {
        WrittenLine line{++number, 0, written.trimmed().toString()};
        if (line.text.isEmpty())
            continue;
        if (lines.size() > 3 * limits::units)
            return failure(explain(local, {Reason::TooManyUnits}));
        for (qsizetype at = 0; written[at].isSpace() && at < longestLine; ++at)
            line.indent += written[at] == u'\t' ? tabWidth - line.indent % tabWidth : 1;
        lines.push_back(line);
    }
    return lines;
}

/// Turns the marks of forums, wikis and army builders into Markdown's.
QString asMarkdown(QString text)
{
    static const QRegularExpression bold(R"(\[/?[biu]\](?!\(http))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression forumTag(R"(\[/?(size|color|font|list|center|url|quote|code)(=[^\]\[]*)?\])",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression framed(R"(\A(={1,6}|\+{1,3}|-{2,3}) ?([^-=+ ].*?) ?\1\z)");
    static const QRegularExpression bullet(
        R"(\A(?:[•◦▪▫●○■‣·–—] ?|\[\*\] ?|-(?=\p{L})|(?:[a-z]|[ivx]+)\) |(\*{2,5}) |((?:\. ?){0,6}\.) )"
        R"(|[a-k]\. (?![0-9][0-9,. ]* \p{L})))");
    static const QRegularExpression numbered(R"(\A[0-9]{1,2}(\.[0-9]{1,2}){1,4}\.? )");
    // BattleScribe writes a category's points after its frame: "+ Core + [240pts]".
    static const QRegularExpression pointsOutside(R"(\A(\+{1,3}) ([^+]+) \1 (\[[^\]]*\])\z)");
    static const QRegularExpression markedTwice(R"(\A(#+ )\++ (.+) \++\z)");
    text.remove(bold).remove(forumTag).replace(pointsOutside, R"(\1 \2 \3 \1)").replace(markedTwice, R"(\1\2)");
    if (const auto match = framed.match(text); match.hasMatch()) {
        // More plus signs make a higher heading, and more equals signs a lower one.
        const qsizetype signs = match.capturedLength(1);
        return QString(text.startsWith(u'=') ? signs : 6 - signs, u'#') + u' ' + match.captured(2);
    }
    if (const auto match = numbered.match(text); match.hasMatch()) {
        const qsizetype levels = match.captured().trimmed().split(u'.', Qt::SkipEmptyParts).size();
        return QString("- ").repeated(levels) + text.mid(match.capturedEnd());
    }
    if (const auto match = bullet.match(text); match.hasMatch())
        return QString("- ").repeated(std::max({qsizetype{text.startsWith(u'◦') ? 2 : 1}, match.capturedLength(1),
                                                match.captured(2).count(u'.')})) +
               text.mid(match.capturedEnd());
    return text;
}

class LineSplitter {
public:
    explicit LineSplitter(std::vector<WrittenLine> lines) : m_lines(std::move(lines)) {}

    Result<SourceTable> run()
    {
        bool inTable = false;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            const WrittenLine& line = m_lines[at];
            if (isTableRule(line.text))
                continue;
            const bool startsTable = isTableRule(beneath(at));
            inTable = line.text.contains(u'|') && (startsTable || (inTable && followsClosely(at)));
            if (const auto added = inTable ? addRow(line, startsTable) : addLine(at); !added)
                return failure(added.error());
        }
        return m_table.take();
    }

private:
    bool followsClosely(std::size_t at) const { return at > 0 && m_lines[at - 1].number + 1 == m_lines[at].number; }

    QString beneath(std::size_t at) const
    {
        return at + 1 < m_lines.size() && followsClosely(at + 1) ? m_lines[at + 1].text : QString();
    }

    Result<> addRow(const WrittenLine& line, bool startsTable)
    {
        if (line.text.count(u'|') > TableBuilder::mostColumns + 1)
            return failure(TableBuilder::tooManyColumns().within(rowName(line.number)));
        if (line.text.size() > longestLine + limits::noteLength)
            return failure(local.say("This text is over the limit of %1 characters.", limits::noteLength),
                           rowName(line.number));
        const MarkdownLine row = readMarkdownRow(line.text);
        // A row with a part struck out may be a unit that is gone or one that has changed, so it is left to the player.
        if (!row.struck.isEmpty())
            return addText(line.number, line.text, {.isAside = true});
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (const auto added = m_table.add(line.number, column, row.cells[column]); !added)
                return added;
        }
        if (TableRow* added = m_table.rowNumbered(line.number))
            added->startsTable = startsTable;
        return {};
    }

    Result<> addLine(std::size_t at)
    {
        const WrittenLine& line = m_lines[at];
        if (isRuledLine(line.text))
            return {};
        const bool afterRule = at > 0 && isRuledLine(m_lines[at - 1].text) && !m_lines[at - 1].text.startsWith(u'`');
        const bool afterGap = !followsClosely(at) || afterRule;
        const QString under = beneath(at);
        const bool underlined = afterGap && !under.isEmpty() && under.size() <= longestLine &&
                                (under.count(u'=') == under.size() || under.count(u'-') == under.size());
        // Tabs part a line's fields, and would otherwise become spaces.
        static const QRegularExpression tabs(R"((?<=[^\s.)]{2}|[0-9]) *+\t\s*+)");
        const QString marked = asMarkdown(line.text.left(longestLine).replace(tabs, " | "));
        MarkdownLine read = readMarkdownLine(marked, underlined ? under : QString());
        if (std::ranges::none_of(read.text, [](QChar each) { return each.isLetterOrNumber(); }))
            return addText(line.number, marked, {.indent = line.indent, .isAside = true});
        if (read.number && !isNumbering(line, read)) {
            read.text.prepend(QString::number(*read.number) + ". ");
            --read.nesting;
        }
        return addText(line.number, read.text + line.text.mid(longestLine),
                       {.indent = read.heading > 0 ? headingMargin + read.heading : line.indent + read.nesting,
                        .isHeading = read.heading > 0,
                        .isEmphasised = read.emphasised,
                        .isItem = read.nesting > 0,
                        .afterGap = afterGap,
                        .afterRule = afterRule,
                        .struck = read.struck});
    }

    /// In German, "1. Brigade" is the first brigade. A list's own numbers count up from 1.
    bool isNumbering(const WrittenLine& line, const MarkdownLine& read)
    {
        int& last = m_lastNumbers[line.indent];
        const QStringList words = wordsIn(read.text);
        const bool startsWithNoun = endMeans(words.value(0), "afterGermanOrdinal");
        const bool isOrdinal = startsWithNoun && (words.size() == 1 || anyMeans(words, "german") ||
                                                  read.text.section(u' ', 1, 1).startsWith(u'('));
        if (line.text.contains(QString::number(*read.number) + ") "))
            return true;
        // Numbers that are set flush right move to the left as they grow.
        const int beside = m_lastNumbers[line.indent + 1];
        if (isOrdinal || (*read.number != 1 && *read.number != last + 1 && *read.number != beside + 1))
            return false;
        last = *read.number;
        return true;
    }

    Result<> addText(int number, const QString& text, const LineStyle& style)
    {
        return m_table.add(number, 0, text).map([&] {
            if (TableRow* added = m_table.rowNumbered(number))
                added->line = style;
        });
    }

    std::vector<WrittenLine> m_lines;
    TableBuilder m_table;
    /// By indentation.
    std::map<int, int> m_lastNumbers;
};

} // namespace

Result<SourceTable> readLines(QStringView text)
{
    return writtenLinesOf(text).and_then([](auto lines) { return LineSplitter(std::move(lines)).run(); });
}

bool hasMarkdownTable(QStringView text)
{
    const QString unified = withPlainLineEnds(text.toString());
    return std::ranges::any_of(QStringView(unified).split(u'\n', Qt::SkipEmptyParts), isTableRule);
}

SourceTable asLines(SourceTable table)
{
    int before = 0;
    for (TableRow& row : table.rows) {
        const auto first = std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin();
        row.cells = {row.joined(" | ").replace(u'\n', u' ')};
        row.line = {.indent = static_cast<int>(first) * tabWidth,
                    .afterGap = row.number > std::exchange(before, row.number) + 1};
    }
    return table;
}

} // namespace battlesheet
