#include "render/Text.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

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

qreal drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment)
{
    if (text.isEmpty() || area.width() <= 0)
        return 0;
    painter.setFont(shapedFor(font, text));
    painter.setPen(colour);
    const QFontMetricsF metrics(painter.font(), painter.device());
    QString line = QString(text).replace(u'\n', u' ');
    qreal width = metrics.horizontalAdvance(line);
    if (width > area.width()) {
        line = metrics.elidedText(line, Qt::ElideRight, area.width());
        width = metrics.horizontalAdvance(line);
    }
    qreal left = area.left();
    if (alignment.testFlag(Qt::AlignRight))
        left = area.right() - width;
    else if (alignment.testFlag(Qt::AlignHCenter))
        left = area.center().x() - width / 2;
    painter.drawText(QPointF(left, area.center().y() + (metrics.ascent() - metrics.descent()) / 2), line);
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
