#include "widgets/phones/QrCodeView.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace battlesheet {

QrCodeView::QrCodeView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void QrCodeView::setText(const QString& text)
{
    constexpr int border = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    m_modules = QImage(QSize(1, 1) * (code.getSize() + 2 * border), QImage::Format_RGB32);
    for (int y = 0; y < m_modules.height(); ++y) {
        for (int x = 0; x < m_modules.width(); ++x)
            m_modules.setPixelColor(x, y, code.getModule(x - border, y - border) ? Qt::black : Qt::white);
    }
    setAccessibleName(text);
    update();
}

void QrCodeView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_modules.isNull())
        return;
    QRect square(QPoint(), m_modules.size() * std::max(1, std::min(width(), height()) / m_modules.width()));
    square.moveCenter(rect().center());
    QPainter(this).drawImage(square, m_modules);
}

} // namespace battlesheet
