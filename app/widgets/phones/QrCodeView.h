#pragma once

#include <QImage>
#include <QWidget>

namespace battlesheet {

/// A QR code, as large as there is room for. It is black on white in any theme, since that is what cameras read best.
class QrCodeView : public QWidget {
    Q_OBJECT

public:
    explicit QrCodeView(QWidget* parent = nullptr);

    void setText(const QString& text);
    QSize sizeHint() const override { return {300, 300}; }
    QSize minimumSizeHint() const override { return {140, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// One pixel for each module, with the quiet border.
    QImage m_modules;
};

} // namespace battlesheet
