#include "widgets/common/DoubleClickGuard.h"

#include <QApplication>
#include <QEvent>
#include <QWidget>

namespace battlesheet {

DoubleClickGuard::DoubleClickGuard(QWidget* page) : QObject(page), m_page(page)
{
    qApp->installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* widget = qobject_cast<QWidget*>(watched);
        const bool isPassedUp = widget && m_pressed && widget->isAncestorOf(m_pressed) && widget != m_pressed;
        if (widget && !isPassedUp)
            m_pressed = static_cast<QWidget*>(watched);
    }
    return event->type() == QEvent::MouseButtonDblClick && watched->isWidgetType() &&
           m_page->isAncestorOf(static_cast<QWidget*>(watched)) && watched != m_pressed;
}

} // namespace battlesheet
