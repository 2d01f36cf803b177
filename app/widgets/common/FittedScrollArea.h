#pragma once

#include <QScrollArea>

namespace battlesheet {

/// As tall as what is in it, until there is no more room. Only then does it scroll.
class FittedScrollArea : public QScrollArea {
    Q_OBJECT

public:
    explicit FittedScrollArea(QWidget* content, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refit();

    int m_height = 0;
};

} // namespace battlesheet
