#include "print/Typeset.h"

#include "print/PictureBlock.h"
#include "render/SheetPainter.h"
#include "render/chart/ChartLayout.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <memory>
#include <numeric>

namespace battlesheet {
namespace {

/// A sheet in a table is a record to look at, and no pencil will touch it.
Block smallSheet(const Sheet& sheet, qreal width)
{
    constexpr qreal box = 14;
    constexpr qreal ratio = 0.5;
    const SheetLayout layout = SheetLayout::fit(sheet, {{0, 0, width / ratio, 1e4}, box});
    return {layout.bounds().size() * ratio, [sheet, layout](QPainter& painter, QPointF at) {
                painter.save();
                painter.translate(at);
                painter.scale(ratio, ratio);
                paintSheet(painter, sheet, layout, Theme::paper());
                painter.restore();
            }};
}

/// Spare room is shared by the columns of text. Where there is too little, the widest give way first.
void fitColumns(std::vector<qreal>& widths, qreal room, int stretching)
{
    const qreal spare = room - std::accumulate(widths.begin(), widths.end(), 0.0);
    if (spare >= 0) {
        const auto count = std::clamp<std::ptrdiff_t>(stretching, 1, std::ssize(widths));
        std::for_each_n(widths.begin(), count, [&](qreal& width) { width += spare / static_cast<qreal>(count); });
        return;
    }
    std::vector<qreal> rising = widths;
    std::ranges::sort(rising);
    qreal most = 0;
    for (std::size_t index = 0; index < rising.size(); room -= rising[index++]) {
        most = room / static_cast<qreal>(rising.size() - index);
        if (rising[index] > most)
            break;
    }
    for (qreal& width : widths)
        width = std::min(width, most);
}

struct Typesetter {
    Flow& flow;
    int size;
    qreal pictureShare;
    QFont plain = printFont(size);
    QFont bold = printFont(size, true);
    qreal em = size;

    void operator()(const Heading& heading) const
    {
        const QFont font = printFont(heading.level == 1 ? size * 5 / 4 : size, true);
        flow.addLeading(text(heading.text, font, flow.width()), heading.level == 1 ? em : 0.7 * em);
    }

    void operator()(const Paragraph& paragraph) const
    {
        using enum Paragraph::Style;
        const qreal indent = paragraph.style == Item || paragraph.style == Quote ? 1.1 * em : 0;
        QFont font = paragraph.style == Lead ? printFont(size + 2) : plain;
        font.setItalic(paragraph.style == Quote);
        bool first = true;
        for (Block& line : textLines(paragraph.text, font, flow.width() - indent)) {
            Block marker = first && paragraph.style == Item ? text("•", plain, indent) : Block();
            const QSizeF room(indent, line.height());
            if (paragraph.style == Quote)
                marker = drawing(room, [room](QPainter& painter) {
                    painter.fillRect(QRectF(0, 0, 2, room.height()), Theme::paper().faint);
                });
            flow.add(row({placed(std::move(marker), room, Qt::AlignLeft), std::move(line)}),
                     first ? paragraphGap(paragraph) : 0);
            first = false;
        }
    }

    void operator()(const Figure& figure) const
    {
        // A chart of very many bars cannot be read on one page, but its table can run on.
        const QFont font = printFont(size - 1);
        const QSizeF room(flow.width(), ChartLayout::heightFor(figure.chart, font));
        if (room.height() > flow.tallest()) {
            (*this)(Heading{figure.chart.title, 2});
            (*this)(figure.table);
            return;
        }
        const auto paint = [chart = std::make_shared<const Chart>(figure.chart), room, font](QPainter& painter,
                                                                                             QPointF at) {
            ChartLayout(*chart, {at, room}, font).paint(painter, Theme::paper());
        };
        flow.add({room, paint}, em);
    }

    void operator()(const TextTable& table) const
    {
        const std::vector<qreal> widths = columnWidths(table);
        const Block header = stack({cells(table, {table.header}, widths, bold), rule(flow.width())});
        flow.addLeading(header, 0.4 * em);
        for (const TextTable::Row& each : table.rows) {
            if (each.isGroup) {
                flow.addLeading(padded(text(each.cells.value(0), bold, flow.width()), {0, 0.4 * em, 0, 0}));
                continue;
            }
            flow.add(stack({cells(table, each, widths, plain), rule(flow.width(), 0.4, Theme::paper().faint)}));
            flow.repeat(header);
        }
        if (table.rows.empty() || table.rows.back().isGroup)
            flow.add(space(1, 1));
        flow.repeat({});
    }

    void operator()(const Illustration& illustration) const
    {
        Block picture = pictureBlock(illustration.picture, {flow.width(), flow.tallest() * pictureShare});
        Block caption = text(illustration.caption, printFont(size - 1), flow.width(), Theme::paper().muted);
        Block both = centredStack({std::move(picture), std::move(caption)}, 0.3 * em);
        const QSizeF room(flow.width(), both.height() + 0.4 * em);
        flow.add(placed(std::move(both), room, Qt::AlignHCenter), 0.8 * em);
    }

    /// Rules are set close, to keep to a page. Prose across a whole page needs more air.
    qreal paragraphGap(const Paragraph& paragraph) const
    {
        const bool isProse = paragraph.style != Paragraph::Style::Item && flow.width() >= flow.pageWidth();
        return (isProse ? 0.6 : 0.3) * em;
    }

    qreal gap() const { return em; }

    std::vector<qreal> columnWidths(const TextTable& table) const
    {
        std::vector<qreal> widths(table.header.size());
        const auto widen = [&](const QStringList& texts, const QFontMetricsF& metrics) {
            for (qsizetype column = 0; column < std::min(texts.size(), table.header.size()); ++column)
                widths[column] = std::max(widths[column], metrics.horizontalAdvance(texts[column]) + 1);
        };
        widen(table.header, QFontMetricsF(bold));
        const QFontMetricsF metrics(plain);
        for (const TextTable::Row& each : table.rows) {
            if (!each.isGroup)
                widen(each.cells, metrics);
            if (each.sheet.sets() > 0)
                widths.back() = std::max(widths.back(), smallSheet(each.sheet, flow.width() / 3).width() + 2);
        }
        fitColumns(widths, flow.width() - gap() * static_cast<qreal>(widths.size() - 1), table.firstNumber);
        return widths;
    }

    Block cells(const TextTable& table, const TextTable::Row& content, const std::vector<qreal>& widths,
                const QFont& font) const
    {
        Blocks blocks;
        for (int column = 0; column < std::ssize(widths); ++column) {
            const bool isSheet = column + 1 == std::ssize(widths) && content.sheet.sets() > 0;
            Block cell = isSheet ? smallSheet(content.sheet, widths[column])
                                 : text(content.cells.value(column), font, widths[column]);
            const QSizeF room(widths[column], cell.height());
            blocks.push_back(
                placed(std::move(cell), room, column < table.firstNumber ? Qt::AlignLeft : Qt::AlignRight));
        }
        return padded(row(std::move(blocks), gap()), {0, 0.12 * em, 0, 0.12 * em});
    }
};

} // namespace

void typeset(Flow& flow, const Passages& passages, int size, qreal pictureShare)
{
    constexpr int longestLeadIn = 100;
    const Typesetter typesetter{flow, size, pictureShare};
    for (std::size_t at = 0; at < passages.size(); ++at) {
        // A line between a heading and its table goes over the page with them.
        const auto* line = std::get_if<Paragraph>(&passages[at]);
        if (line && line->text.size() < longestLeadIn && at > 0 && std::holds_alternative<Heading>(passages[at - 1]) &&
            at + 1 < passages.size() && std::holds_alternative<TextTable>(passages[at + 1]))
            flow.addLeading(text(line->text, typesetter.plain, flow.width()), typesetter.paragraphGap(*line));
        else
            std::visit(typesetter, passages[at]);
    }
}

Printout printoutOf(const Language& language, const Article& article, const QPageLayout& layout, const QString& caption)
{
    Printout printout(language, layout, article.title, caption);
    Flow flow(printout);
    const qreal width = flow.pageWidth();
    Furniture furniture = headedFurniture(language, article.title, article.subtitle, width);
    if (!article.byline.isEmpty()) {
        furniture.head = stack({fittedText(article.title, printFont(28, true), 16, width),
                                text(article.subtitle, printFont(14), width), rule(width, 1.4), space(0, 2)},
                               5);
    }
    flow.startSection(furniture);
    for (const QString& line : article.byline) {
        for (Block& part : textLines(line, printFont(11), width, Theme::paper().muted))
            flow.add(std::move(part), 1);
    }
    typeset(flow, article.passages, 11);
    return printout;
}

} // namespace battlesheet
