#include "FlatButton.h"

#include "Text.h"
#include "Theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace battlesheet {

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
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawRoundedRect(frame, 5, 5);
    } else {
        const QColor fill = filled ? theme.ink : theme.card;
        painter.setPen(filled ? fill : mixed(theme.faint, theme.line, isEnabled() ? 0.35F : 0));
        painter.setBrush(lit ? mixed(fill, theme.line, isDown() ? 0.4F : 0.18F) : fill);
        painter.drawRoundedRect(frame, 5, 5);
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
