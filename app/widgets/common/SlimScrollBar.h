#pragma once

#include "render/Theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionSlider>

namespace battlesheet {

/// An upright scroll bar that shows only its handle, and nothing at all while there is nothing to scroll.
class SlimScrollBar : public QScrollBar {
public:
    explicit SlimScrollBar(QPalette::ColorRole background) { setBackgroundRole(background); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().color(backgroundRole()));
        if (minimum() == maximum())
            return;
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, this);
        painter.fillRect(handle.adjusted(width() / 3, 0, -width() / 4, 0), Theme::of(palette()).line);
    }
};

} // namespace battlesheet
