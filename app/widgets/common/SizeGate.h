#pragma once

#include <QWidget>

namespace battlesheet {

/// Gives one widget all of its own room, and asks the layouts around it for no more than that widget's least size. So a
/// label that changes with every action does not have the whole window laid out again.
class SizeGate : public QWidget {
public:
    explicit SizeGate(QWidget* content, QWidget* parent = nullptr);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    QWidget* m_content;
    QSize m_announced;
};

} // namespace battlesheet
