#include "battle/Ids.h"
#include "formats/StateJson.h"
#include "render/Picture.h"
#include "render/SheetPainter.h"
#include "render/chart/ChartPicture.h"
#include "report/Markup.h"

#include <QCryptographicHash>
#include <QPainter>
#include <QRegularExpression>
#include <QUrl>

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

QImage sheetPicture(const Sheet& sheet)
{
    constexpr int margin = 2;
    const SheetLayout layout = SheetLayout::fit(sheet, {{margin, margin, 260, 1e4}, 12});
    QImage picture(layout.bounds().size().toSize() + QSize(2 * margin + 1, 2 * margin + 1), QImage::Format_RGB32);
    picture.fill(Theme::paper().page);
    QPainter painter(&picture);
    paintSheet(painter, sheet, layout, Theme::paper());
    painter.end();
    return picture;
}

/// Gathers the pictures that the text shows.
class PictureFolder {
public:
    explicit PictureFolder(const QString& name) : m_address(QString::fromLatin1(QUrl::toPercentEncoding(name))) {}

    std::map<QString, std::function<QByteArray()>> files;

    /// Returns the Markdown that shows it. Given a way to `fetch` them again, it does not keep the bytes.
    QString add(const QString& kind, const QByteArray& bytes, const QString& suffix, const QString& description,
                const std::function<QByteArray()>& fetch = {})
    {
        const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
        const QString name = kind + u'-' + QString::fromLatin1(hash) + u'.' + suffix;
        files[name] = fetch ? fetch : [bytes] { return bytes; };
        return "![" + escaped(description) + "](" + m_address + u'/' + name + u')';
    }

    QString add(const Sheet& sheet)
    {
        QStringList sets;
        for (int set = 1; set <= sheet.sets(); ++set)
            sets << setText(sheet, set);
        const QString words = sets.join(u' ');
        QString& shown = m_sheets[words];
        if (shown.isEmpty() && !words.isEmpty())
            shown = add("sheet", pngOf(sheetPicture(sheet)), "png", words);
        return shown;
    }

private:
    QString m_address;
    /// Many sheets are alike.
    std::map<QString, QString> m_sheets;
};

QString illustrationMarkdown(const Illustration& illustration, PictureFolder& pictures)
{
    const Picture picture = illustration.picture.fetch();
    if (picture.empty())
        return {};
    const QString shown =
        pictures.add("picture", bytesOf(picture), isPng(picture) ? "png" : "jpg", illustration.description,
                     [fetch = illustration.picture.fetch] { return bytesOf(fetch()); });
    const QString caption = escaped(illustration.caption);
    return caption.isEmpty() ? shown : shown + "\n\n*" + caption + u'*';
}

QString tableMarkdown(const TextTable& table, PictureFolder& pictures)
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
        lines << line(cells << pictures.add(row.sheet));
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

Markdown markdownOf(const Article& article, const QString& folder)
{
    PictureFolder pictures(folder);
    QString markdown = "# " + escaped(article.title) + "\n\n" + escaped(article.subtitle);
    for (const QString& line : article.byline)
        markdown += "\n\n" + escaped(line);
    bool inList = false;
    for (const Passage& passage : article.passages) {
        markdown += std::exchange(inList, isItem(passage)) && isItem(passage) ? "\n" : "\n\n";
        markdown += std::visit(
            Overloaded{
                [](const Heading& it) -> QString { return QString(it.level + 1, u'#') + u' ' + escaped(it.text); },
                [](const Paragraph& it) { return paragraphMarkdown(it); },
                [&](const TextTable& it) { return tableMarkdown(it, pictures); },
                [&](const Figure& it) {
                    return pictures.add("chart", pngOf(pictureOf(it.chart)), "png", it.chart.title);
                },
                [&](const Illustration& it) { return illustrationMarkdown(it, pictures); },
            },
            passage);
    }
    return {markdown + u'\n', std::move(pictures.files)};
}

bool isMarkdownPicture(const QString& fileName)
{
    static const QRegularExpression ours(R"(\A(chart|sheet|picture)-[0-9a-f]{12}\.(png|jpg)\z)");
    return ours.match(fileName).hasMatch();
}

} // namespace battlesheet
