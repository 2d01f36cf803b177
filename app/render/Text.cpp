#include "render/Text.h"

#include <QCache>
#include <QGuiApplication>
#include <QPainter>
#include <QStaticText>

#include <algorithm>
#include <cmath>
#include <optional>

namespace battlesheet {

QFont printFont(int size, bool bold)
{
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QFont shapedFor(QFont font, const QString& text)
{
    const auto needsShaping = [](QChar letter) { return letter.script() > QChar::Script_Cyrillic; };
    if (font.styleStrategy() == QFont::PreferNoShaping && std::ranges::any_of(text, needsShaping))
        font.setStyleStrategy(QFont::PreferDefault);
    return font;
}

qreal em(const QFont& font)
{
    return QFontInfo(font).pixelSize();
}

qreal widthOf(const QString& line, const QFont& font)
{
    // No font is kept, because these outlive the application.
    thread_local QCache<std::pair<QString, std::size_t>, qreal> widths(2'000);
    const std::pair key(line, qHash(font));
    if (!widths.contains(key))
        widths.insert(key, new qreal(QFontMetricsF(font).horizontalAdvance(line)));
    return *widths.object(key);
}

namespace {

/// Shaping a line takes longer than drawing it, and a window's labels repeat. Only the window's own thread may ask.
/// Given the room for it, the line is cut short to fit.
const QStaticText& shapedLine(const QString& line, const QFont& font, std::optional<int> room = std::nullopt)
{
    using Key = std::pair<std::pair<QString, int>, QFont>;
    static QCache<Key, QStaticText> lines(2'000);
    // Its fonts must go before the application does.
    if (lines.isEmpty())
        qAddPostRoutine([] { lines.clear(); });
    const Key key{{line, room.value_or(-1)}, font};
    if (const QStaticText* known = lines.object(key))
        return *known;
    auto* shaped = new QStaticText(room ? QFontMetricsF(font).elidedText(line, Qt::ElideRight, *room) : line);
    shaped->setTextFormat(Qt::PlainText);
    shaped->prepare({}, font);
    lines.insert(key, shaped);
    return *shaped;
}

} // namespace

qreal drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment)
{
    if (text.isEmpty() || area.width() <= 0)
        return 0;
    painter.setFont(shapedFor(font, text));
    painter.setPen(colour);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QString whole = QString(text).replace(u'\n', u' ');
    const auto leftFor = [&](qreal width) {
        return alignment.testFlag(Qt::AlignRight)     ? area.right() - width
               : alignment.testFlag(Qt::AlignHCenter) ? area.center().x() - width / 2
                                                      : area.left();
    };
    const qreal baseline = area.center().y() + (metrics.ascent() - metrics.descent()) / 2;

    if (const int device = painter.device()->devType(); device == QInternal::Widget || device == QInternal::Pixmap) {
        const bool fits = shapedLine(whole, painter.font()).size().width() <= area.width();
        const QStaticText& shaped =
            shapedLine(whole, painter.font(), fits ? std::nullopt : std::optional(qFloor(area.width())));
        // A letter from another font can make the line taller, and would move its baseline.
        if (const QSizeF size = shaped.size(); size.height() <= std::ceil(metrics.height())) {
            painter.drawStaticText(QPointF(leftFor(size.width()), baseline - metrics.ascent()), shaped);
            return size.width();
        }
    }
    QString line = whole;
    qreal width = metrics.horizontalAdvance(line);
    if (width > area.width()) {
        line = metrics.elidedText(line, Qt::ElideRight, area.width());
        width = metrics.horizontalAdvance(line);
    }
    painter.drawText(QPointF(leftFor(width), baseline), line);
    return width;
}

void takeLeft(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& colour, qreal gap)
{
    if (const qreal width = drawLine(painter, area, text, font, colour); width > 0)
        area.setLeft(area.left() + width + gap);
}

void takeRight(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& colour, qreal gap)
{
    if (const qreal width = drawLine(painter, area, text, font, colour, Qt::AlignRight); width > 0)
        area.setRight(area.right() - width - gap);
}

QString plainTip(const QString& text)
{
    // Qt wraps a tooltip very narrowly, which only a long line needs.
    const bool isShort = std::ranges::all_of(text.split(u'\n'), [](const QString& line) { return line.size() <= 90; });
    const QString opening = isShort ? "<p style='white-space: nowrap'>" : "<p>";
    return text.isEmpty() ? text : opening + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString plainLabel(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ').replace(u'\n', u' ');
}

} // namespace battlesheet
