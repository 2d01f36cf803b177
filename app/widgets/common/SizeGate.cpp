#include "widgets/common/SizeGate.h"

#include <QEvent>
#include <QLayoutItem>

#include <utility>

namespace battlesheet {

SizeGate::SizeGate(QWidget* content, QWidget* parent) : QWidget(parent), m_content(content)
{
    content->setParent(this);
}

QSize SizeGate::minimumSizeHint() const
{
    return QWidgetItem(m_content).minimumSize();
}

bool SizeGate::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_content->resize(size());
    // A hidden widget with no layout is not told of a child's change.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        if (const QSize least = minimumSizeHint(); std::exchange(m_announced, least) != least)
            updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace battlesheet
