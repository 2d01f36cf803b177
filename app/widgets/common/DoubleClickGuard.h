#pragma once

#include <QPointer>
#include <QWidget>

namespace battlesheet {

/// A click often changes what lies under the pointer, and the second half of a double click would then land on
/// something that the player never aimed at. Within `page`, this drops a double click that began on another widget.
class DoubleClickGuard : public QObject {
    Q_OBJECT

public:
    explicit DoubleClickGuard(QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_page;
    /// The widget that was pressed, and not a parent that the press was passed up to.
    QPointer<QWidget> m_pressed;
};

} // namespace battlesheet
