#pragma once

#include <QScrollBar>

namespace battlesheet {

/// An upright scroll bar of which `AppStyle` draws only the handle, and nothing while there is nothing to scroll.
class SlimScrollBar : public QScrollBar {
    Q_OBJECT

public:
    explicit SlimScrollBar(QPalette::ColorRole background) { setBackgroundRole(background); }
};

} // namespace battlesheet
