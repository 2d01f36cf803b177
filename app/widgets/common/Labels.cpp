#include "widgets/common/Labels.h"

#include "render/Text.h"
#include "render/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace battlesheet {

Label::Label(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
}

Label* Label::heading(const QString& text, double ratio)
{
    auto* label = new Label(text);
    label->setFont(scaled(label->font(), ratio, true));
    return label;
}

void Label::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

void Label::setSingleLine()
{
    setWordWrap(false);
}

void Label::showText(const QString& text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

QSize Label::sizeHint() const
{
    // Text that takes whatever width it is given need not be measured after every action.
    const bool takesAnyWidth = sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    return takesAnyWidth ? QSize(0, fontMetrics().height()) : QLabel::sizeHint();
}

QSize Label::minimumSizeHint() const
{
    if (const QSize usual = sizeHint(); usual.width() == 0)
        return usual;
    // One long word in a name must not widen the window either.
    return {std::min(QLabel::minimumSizeHint().width(), 4 * fontMetrics().height()), fontMetrics().height()};
}

// Each of the layouts around it asks, and QLabel would wrap the text again for each.
int Label::heightForWidth(int width) const
{
    if (!wordWrap())
        return QLabel::heightForWidth(width);
    if (const auto now = std::pair(text(), font()); std::exchange(m_measured, now) != now)
        m_heights.clear();
    const auto known = m_heights.constFind(width);
    return known == m_heights.cend() ? m_heights[width] = QLabel::heightForWidth(width) : *known;
}

bool Label::event(QEvent* event)
{
    // A line that is cut short can be read whole by pointing at it.
    if (event->type() != QEvent::ToolTip || wordWrap() || !toolTip().isEmpty() || widthOf(text(), font()) <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    const std::array colours{theme.ink, theme.muted, theme.warning};
    const QColor colour = colours.at(qToUnderlying(m_tone));
    QPainter painter(this);
    if (!wordWrap()) {
        drawLine(painter, QRectF(contentsRect()).adjusted(0, 0, 1, 0), text(), font(), colour, alignment());
        return;
    }
    painter.setPen(colour);
    painter.drawText(contentsRect(), static_cast<int>(alignment().toInt() | Qt::TextWordWrap), text());
}

void Callout::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    const std::array outlines{theme.accent, theme.faint, theme.warning};
    const std::array fills{theme.accentFill, mixed(theme.card, theme.spent, 0.45F),
                           mixed(theme.card, theme.warning, 0.12F)};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outlines.at(qToUnderlying(m_tone)));
    painter.setBrush(fills.at(qToUnderlying(m_tone)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

Divider::Divider(Qt::Orientation orientation, QWidget* parent) : QWidget(parent)
{
    if (orientation == Qt::Horizontal)
        setFixedHeight(1);
    else
        setFixedWidth(1);
}

void Divider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::of(palette()).faint);
}

void fillAsCard(QWidget* widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

} // namespace battlesheet
