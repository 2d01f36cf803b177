#pragma once

#include <QAccessible>
#include <QRect>
#include <QString>

class QWidget;

namespace battlesheet {

/// For a widget that paints its own boxes, cards or tokens: tells a screen reader of each.
class AccessibleParts {
public:
    struct Part {
        QString name;
        /// In the widget.
        QRect rect;
        QAccessible::Role role = QAccessible::ListItem;
        bool checked = false;
        bool current = false;
    };

    AccessibleParts();
    virtual ~AccessibleParts() = default;

    virtual int partCount() const = 0;
    virtual Part part(int index) const = 0;

protected:
    /// The keyboard has moved to a part, or it has changed.
    static void announce(QWidget* widget, int index);
};

} // namespace battlesheet
