#include "formats/Files.h"
#include "formats/StateJson.h"
#include "print/Block.h"
#include "render/Picture.h"
#include "render/SheetPainter.h"
#include "render/chart/ChartLayout.h"
#include "report/Markup.h"
#include "report/SvgDevice.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace battlesheet {
namespace {

// A chart is drawn twice, since one that was only made smaller could not be read on a phone.
constexpr int wideChart = 760;
constexpr int narrowChart = 380;

// The policy is a second line of defence: even if something were not escaped, it could neither run nor fetch.
constexpr auto head = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 17px/1.55 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 48rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: break-word }
header { border-bottom: 2px solid #1f2328; padding-bottom: .8rem; margin-bottom: 1.2rem }
header p { margin: .15rem 0; color: #555; font-size: .95rem }
h1, h2 { font-family: Georgia, serif; line-height: 1.2 }
h1 { margin: 0 0 .3rem; font-size: clamp(1.7rem, 6vw, 2.5rem) }
header h1 + p { font-size: 1.1rem; color: inherit; margin-bottom: .5rem }
h2 { margin: 2.2rem 0 .6rem; padding-bottom: .2rem; border-bottom: 1px solid #ccc }
h3 { margin: 1.3rem 0 .3rem; font-size: 1.05rem }
p, ul { margin: .6rem 0 }
ul { padding-left: 1.3rem }
.lead { font-size: 1.15rem }
blockquote { margin: .8rem 0; padding: .4rem .9rem; border-left: 4px solid #b07400; background: #fdf6e3; white-space: pre-wrap }
.table { overflow-x: auto; margin: .8rem 0 }
table { border-collapse: collapse; width: 100%; font-size: .85rem }
th, td { padding: .2rem .5rem; text-align: left; border-bottom: 1px solid #ddd }
thead th { border-color: #555; vertical-align: bottom }
tbody th { padding-top: .7rem }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
figure { margin: 1.4rem 0; break-inside: avoid; text-align: center }
figure svg { width: 100%; height: auto }
figure text { white-space: pre }
figure img { max-width: 100%; max-height: 36rem; width: auto; height: auto }
figcaption { font-size: .9rem; color: #555 }
td svg { vertical-align: middle; fill: none; stroke: #777 }
td svg .crosses { stroke: #000; stroke-width: 1.3 }
.narrow { display: none }
@media (max-width: 34rem) {
  body { margin-top: 1rem }
  .wide { display: none }
  .narrow { display: inline }
  th, td { padding: .2rem .3rem }
  .roll thead, .roll td:empty { display: none }
  .roll tr { display: flex; flex-wrap: wrap; align-items: center; padding: .2rem 0; border-bottom: 1px solid #ddd }
  .roll th, .roll td { border: 0; padding-block: 0 }
  .roll th { flex: 1; padding-block: .3rem; background: #f0f1f2 }
  .roll td:first-child { flex-basis: 100%; font-weight: 600 }
  .roll td[data-name]::before { content: attr(data-name) " "; color: #555 }
}
</style>
)";

QString element(const QString& name, const QString& text, const QString& attributes = {})
{
    return u'<' + name + attributes + u'>' + text.toHtmlEscaped() + "</" + name + u'>';
}

QString svgOpening(QSizeF size, const QString& label, const QString& attributes = {})
{
    return QString(R"(<svg role="img" aria-label="%3" width="%1" height="%2" viewBox="0 0 %1 %2"%4>)")
        .arg(QString::number(size.width()), QString::number(size.height()), label.toHtmlEscaped(), attributes);
}

QString sheetSvg(const Sheet& sheet)
{
    const SheetLayout layout = SheetLayout::fit(sheet, {{0.5, 0.5, 220, 1e4}, 10});
    QString boxes;
    QString crosses;
    for (const Box box : sheet.boxes()) {
        const QRectF rect = layout.boxRect(box);
        boxes += QString("M%1 %2h%3v%3h-%3z").arg(rect.x()).arg(rect.y()).arg(rect.width());
        if (sheet.isCrossed(box))
            crosses += QString("M%1 %2l%3 %3m0-%3l-%3 %3").arg(rect.x() + 2).arg(rect.y() + 2).arg(rect.width() - 4);
    }
    QStringList sets;
    for (int set = 1; set <= sheet.sets(); ++set)
        sets << setText(sheet, set);
    return svgOpening(layout.bounds().size() + QSizeF(1, 1), sets.join(u' ')) +
           QString(R"(<path d="%1"/><path class="crosses" d="%2"/></svg>)").arg(boxes, crosses);
}

QString chartSvg(const Chart& chart, int width, const QString& className)
{
    const QFont font = printFont(width == wideChart ? 13 : 11);
    const QSize size(width, static_cast<int>(std::ceil(ChartLayout::heightFor(chart, font))));
    SvgDevice device(size);
    {
        QPainter painter(&device);
        ChartLayout(chart, {QPointF(), size}, font).paint(painter, Theme::paper());
    }
    return svgOpening(size, chart.title, " class=\"" + className + u'"') + device.elements() + "</svg>";
}

QString illustrationHtml(const Illustration& illustration)
{
    const Picture picture = illustration.picture.fetch();
    const QSize size = illustration.picture.size;
    if (picture.empty() || size.isEmpty())
        return {};
    return QString(R"(<figure><img alt="%1" width="%2" height="%3" src="data:image/%4;base64,%5">%6</figure>)")
        .arg(illustration.description.toHtmlEscaped(), QString::number(size.width()), QString::number(size.height()),
             isPng(picture) ? "png" : "jpeg", QString::fromLatin1(bytesOf(picture).toBase64()),
             illustration.caption.isEmpty() ? QString() : element("figcaption", illustration.caption));
}

QString paragraphHtml(const Paragraph& paragraph)
{
    switch (paragraph.style) {
    case Paragraph::Style::Item: return element("li", paragraph.text);
    case Paragraph::Style::Quote: return element("blockquote", paragraph.text);
    case Paragraph::Style::Lead: return element("p", paragraph.text, " class=\"lead\"");
    case Paragraph::Style::Plain: break;
    }
    return element("p", paragraph.text);
}

QString tableHtml(const TextTable& table)
{
    // An order of battle is too wide for a phone. There its rows wrap, and each number carries its column's name.
    const bool isRoll = std::ranges::any_of(table.rows, &TextTable::Row::isGroup);
    const auto cells = [&](const QString& name, const QStringList& texts) {
        QString html;
        for (int column = 0; column < texts.size(); ++column) {
            const QString named =
                isRoll ? " data-name=\"" + table.header.value(column).toHtmlEscaped() + u'"' : QString();
            html += element(name, texts[column], column >= table.firstNumber ? " class=\"number\"" + named : QString());
        }
        return html;
    };
    QString html = QString(isRoll ? R"(<div class="table roll">)" : R"(<div class="table">)") + "<table>\n<thead><tr>" +
                   cells("th", table.header) + "</tr></thead>\n<tbody>\n";
    for (const TextTable::Row& row : table.rows) {
        html += "<tr>";
        html += row.isGroup ? element("th", row.cells.value(0), QString(" colspan=\"%1\"").arg(table.header.size()))
                            : cells("td", row.cells);
        if (row.sheet.sets() > 0)
            html += "<td class=\"number\">" + sheetSvg(row.sheet) + "</td>";
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>";
}

QString passageHtml(const Passage& passage)
{
    return std::visit(Overloaded{
                          [](const Heading& it) { return element(it.level == 1 ? "h2" : "h3", it.text); },
                          [](const Paragraph& it) { return paragraphHtml(it); },
                          [](const Illustration& it) { return illustrationHtml(it); },
                          [](const TextTable& it) { return tableHtml(it); },
                          [](const Figure& it) -> QString {
                              return "<figure>" + chartSvg(it.chart, wideChart, "wide") +
                                     chartSvg(it.chart, narrowChart, "narrow") + "</figure>";
                          },
                      },
                      passage);
}

QString openingHtml(const Article& article)
{
    QString html = "<!DOCTYPE html>\n<html lang=\"" + article.language + "\">\n<head>\n" + head +
                   element("title", article.title) + "\n</head>\n<body>\n<header>\n" + element("h1", article.title) +
                   u'\n' + element("p", article.subtitle) + u'\n';
    for (const QString& line : article.byline)
        html += element("p", line) + u'\n';
    return html + "</header>\n";
}

} // namespace

Result<> writeHtml(const Article& article, const QString& path)
{
    const Passages& passages = article.passages;
    std::size_t next = 0;
    bool inList = false;
    return writeBlocks(path, [&]() -> QByteArray {
        const std::size_t at = next++;
        if (at > passages.size())
            return {};
        QString html = at == 0 ? openingHtml(article) : QString();
        const bool isListed = at < passages.size() && isItem(passages[at]);
        if (std::exchange(inList, isListed) != isListed)
            html += isListed ? "<ul>\n" : "</ul>\n";
        html += at < passages.size() ? passageHtml(passages[at]) : QString("</body>\n</html>");
        return html.toUtf8() + '\n';
    });
}

} // namespace battlesheet
