#include "formats/StateJson.h"
#include "print/Block.h"
#include "render/SheetPainter.h"
#include "render/chart/ChartLayout.h"
#include "report/Markup.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace battlesheet {
namespace {

constexpr int chartWidth = 760;

// The policy is a second line of defence: even if something were not escaped, it could neither run nor fetch.
constexpr auto head = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 50rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: break-word }
h1 { margin: 0; line-height: 1.2 }
h1 + p { margin: .2rem 0; color: #555 }
h2 { margin: 2rem 0 .6rem; border-bottom: 1px solid #bbb }
h3 { margin: 1.2rem 0 .3rem; font-size: 1.05rem }
p, ul { margin: .4rem 0 }
blockquote { margin: .6rem 0; padding: .3rem .9rem; border-left: 4px solid #b07400; background: #fdf6e3; white-space: pre-wrap }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .9rem }
th, td { padding: .2rem .5rem; text-align: left; border-bottom: 1px solid #ddd }
thead th { border-color: #555 }
tbody th { padding-top: .7rem }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
figure { margin: 1.5rem 0; break-inside: avoid }
figure svg { width: 100%; height: auto }
td svg { vertical-align: middle; fill: none; stroke: #777 }
td svg .crosses { stroke: #000; stroke-width: 1.3 }
</style>
)";

QString element(const QString& name, const QString& text, const QString& attributes = {})
{
    return u'<' + name + attributes + u'>' + text.toHtmlEscaped() + "</" + name + u'>';
}

QString svgOpening(QSizeF size, const QString& label)
{
    return QString(R"(<svg role="img" aria-label="%3" width="%1" height="%2" viewBox="0 0 %1 %2">)")
        .arg(QString::number(size.width()), QString::number(size.height()), label.toHtmlEscaped());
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

QString chartSvg(const Chart& chart)
{
    const QFont font = printFont(13);
    const QSize size(chartWidth, static_cast<int>(std::ceil(ChartLayout::heightFor(chart, font))));
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    {
        QPainter painter(&generator);
        ChartLayout(chart, {QPointF(), size}, font).paint(painter, Theme::paper());
    }
    // Only the drawing is wanted, without the file's own title. A reader may not have the font.
    QString drawing = QString::fromUtf8(buffer.data());
    drawing = drawing.mid(drawing.indexOf("<g "));
    drawing.replace("font-family=\"" + font.family() + u'"', "font-family=\"sans-serif\"");
    return svgOpening(size, chart.title) + drawing;
}

QString tableHtml(const TextTable& table)
{
    const auto cells = [&](const QString& name, const QStringList& texts) {
        QString html;
        for (int column = 0; column < texts.size(); ++column)
            html += element(name, texts[column], column >= table.firstNumber ? " class=\"number\"" : "");
        return html;
    };
    QString html = "<div class=\"table\"><table>\n<thead><tr>" + cells("th", table.header) + "</tr></thead>\n<tbody>\n";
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
                          [](const Paragraph& it) {
                              using enum Paragraph::Style;
                              return element(it.style == Item ? "li" : it.style == Quote ? "blockquote" : "p", it.text);
                          },
                          [](const TextTable& it) { return tableHtml(it); },
                          [](const Figure& it) -> QString { return "<figure>" + chartSvg(it.chart) + "</figure>"; },
                      },
                      passage);
}

} // namespace

QString htmlOf(const Article& article)
{
    QString html = "<!DOCTYPE html>\n<html lang=\"" + QLocale().bcp47Name() + "\">\n<head>\n" + head +
                   element("title", article.title) + "\n</head>\n<body>\n" + element("h1", article.title) + u'\n' +
                   element("p", article.subtitle) + u'\n';
    bool inList = false;
    for (const Passage& passage : article.passages) {
        if (std::exchange(inList, isItem(passage)) != isItem(passage))
            html += inList ? "<ul>\n" : "</ul>\n";
        html += passageHtml(passage) + u'\n';
    }
    return html + (inList ? "</ul>\n" : "") + "</body>\n</html>\n";
}

} // namespace battlesheet
