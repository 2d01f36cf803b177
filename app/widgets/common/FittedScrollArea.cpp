#include "widgets/common/FittedScrollArea.h"

#include <QEvent>

namespace battlesheet {

FittedScrollArea::FittedScrollArea(QWidget* content, QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setWidget(content);
    setBackgroundRole(QPalette::Base);
}

QSize FittedScrollArea::sizeHint() const
{
    return {0, m_height};
}

void FittedScrollArea::refit()
{
    // Measured without a scroll bar, and with a pixel to spare so that rounding never calls one up.
    const int wanted =
        widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : widget()->sizeHint().height();
    const int height = std::max(0, wanted) + 1;
    if (std::exchange(m_height, height) != height)
        updateGeometry();
    // A bar that is left over narrows the text, which then wraps and seems to need it.
    const auto bar = this->height() < height ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff;
    if (verticalScrollBarPolicy() != bar)
        setVerticalScrollBarPolicy(bar);
}

bool FittedScrollArea::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        refit();
    return QScrollArea::eventFilter(watched, event);
}

void FittedScrollArea::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    refit();
}

} // namespace battlesheet
