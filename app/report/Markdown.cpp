#include "battle/Ids.h"
#include "formats/StateJson.h"
#include "report/Markup.h"

#include <QRegularExpression>

namespace battlesheet {
namespace {

/// One line, in which nothing is markup, a link, or a tag of a blog's templates.
QString escaped(const QString& text)
{
    static const QRegularExpression special(R"([\\`*_\[\]{}|~#$^@]|:(?=\S)|(?<=www)\.|^[-+=])",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numbered(R"(^(\d+)([.)]))");
    QString line = text.simplified();
    line.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
    QString safe;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(line)) {
        safe += line.mid(copied, match.capturedStart() - copied) + u'\\';
        copied = match.capturedStart();
    }
    safe += line.mid(copied);
    if (const auto number = numbered.match(safe); number.hasMatch())
        safe.insert(number.capturedStart(2), u'\\');
    return safe;
}

QString tableMarkdown(const TextTable& table)
{
    const auto line = [&](QStringList cells) {
        cells.resize(table.header.size());
        return "| " + cells.join(" | ") + " |";
    };
    const auto allEscaped = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), escaped);
        return cells;
    };
    QStringList rules;
    for (int column = 0; column < table.header.size(); ++column)
        rules << (column < table.firstNumber ? "---" : "--:");

    QStringList lines{line(allEscaped(table.header)), line(rules)};
    for (const TextTable::Row& row : table.rows) {
        QStringList cells = allEscaped(row.cells);
        if (row.isGroup)
            cells = {"**" + cells.value(0) + "**"};
        QStringList sets;
        for (int set = 1; set <= row.sheet.sets(); ++set)
            sets << u'`' + setText(row.sheet, set) + u'`';
        lines << line(cells << sets.join(u' '));
    }
    return lines.join(u'\n');
}

QString paragraphMarkdown(const Paragraph& paragraph)
{
    if (paragraph.style != Paragraph::Style::Quote)
        return (paragraph.style == Paragraph::Style::Item ? "- " : "") + escaped(paragraph.text);
    QStringList lines = paragraph.text.split(u'\n', Qt::SkipEmptyParts);
    for (QString& each : lines)
        each = "> " + escaped(each);
    return lines.join("\n>\n");
}

} // namespace

QString markdownOf(const Article& article)
{
    QString markdown = "# " + escaped(article.title) + "\n\n" + escaped(article.subtitle);
    bool inList = false;
    for (const Passage& passage : article.passages) {
        markdown += std::exchange(inList, isItem(passage)) && isItem(passage) ? "\n" : "\n\n";
        markdown += std::visit(
            Overloaded{
                [](const Heading& it) -> QString { return QString(it.level + 1, u'#') + u' ' + escaped(it.text); },
                [](const Paragraph& it) { return paragraphMarkdown(it); },
                [](const TextTable& it) { return tableMarkdown(it); },
                [](const Figure& it) -> QString {
                    return "### " + escaped(it.chart.title) + "\n\n" + escaped(it.chart.valueTitle) + "\n\n" +
                           tableMarkdown(it.table);
                },
            },
            passage);
    }
    return markdown + u'\n';
}

} // namespace battlesheet
