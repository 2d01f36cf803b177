#pragma once

#include <QListView>

namespace battlesheet {

/// Shows a `LogModel`: each headline, with its working beneath in smaller type.
class LogView : public QListView {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace battlesheet
