#include "widgets/common/FlatButton.h"

#include "render/Text.h"
#include "render/Theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>

namespace battlesheet {

namespace {

/// A window has a score of these in a few sizes, and smooth corners are slow to draw.
QPixmap pill(QSize size, qreal ratio, const QColor& outline, const QColor& fill)
{
    const QString key =
        QString::asprintf("pill %d %d %g %x %x", size.width(), size.height(), ratio, outline.rgba(), fill.rgba());
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(size * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

FlatButton::FlatButton(const QString& text, Look look, QWidget* parent) : QToolButton(parent), m_look(look)
{
    setText(plainLabel(text));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

FlatButton::FlatButton(QAction* action, Look look, QWidget* parent) : FlatButton(QString(), look, parent)
{
    setDefaultAction(action);
    setObjectName(action->objectName());
}

QString FlatButton::label() const
{
    return text().replace("&&", "&") + (menu() ? " ▾" : "");
}

QSize FlatButton::sizeHint() const
{
    const QFontMetrics metrics(scaled(font(), 1, isCheckable() || m_look == Look::Primary));
    const int padding = m_compact ? 6 : 12;
    return {metrics.horizontalAdvance(label()) + 2 * padding + 2, metrics.height() + padding + 2};
}

QSize FlatButton::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), 3 * fontMetrics().height()), sizeHint().height()};
}

void FlatButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    const bool lit = isEnabled() && (underMouse() || isDown());
    const bool filled = isEnabled() && (m_look == Look::Primary || (m_look == Look::Pill && isChecked()));
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QColor ink = isEnabled() ? theme.ink : mixed(theme.muted, theme.card, 0.4F);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_look == Look::Tab) {
        if (isChecked())
            painter.fillRect(QRect(4, height() - 3, width() - 8, 3), theme.ink);
        else if (!lit && isEnabled())
            ink = theme.muted;
    } else if (m_look == Look::OnColour) {
        ink = palette().color(QPalette::Active, QPalette::ButtonText);
        QColor wash = ink;
        wash.setAlpha(lit ? 70 : 28);
        painter.drawPixmap(0, 0, pill(size(), devicePixelRatio(), Qt::transparent, wash));
    } else {
        const QColor fill = filled ? theme.ink : theme.card;
        const QColor outline = filled ? fill : mixed(theme.faint, theme.line, isEnabled() ? 0.35F : 0);
        const QColor inside = lit ? mixed(fill, theme.line, isDown() ? 0.4F : 0.18F) : fill;
        painter.drawPixmap(0, 0, pill(size(), devicePixelRatio(), outline, inside));
        ink = filled ? theme.card : ink;
    }
    drawLine(painter, frame.adjusted(3, 0, -3, 0), label(), scaled(font(), 1, filled || isChecked()), ink,
             Qt::AlignHCenter);

    if (hasFocus()) {
        painter.setPen(QPen(ink, 1.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(frame.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
    }
}

void FlatButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QToolButton::keyPressEvent(event);
    else if (menu())
        showMenu();
    else
        click();
}

} // namespace battlesheet
