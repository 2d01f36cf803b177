#include "widgets/phones/QrCodeView.h"

#include "render/QrCode.h"

#include <QPainter>

namespace battlesheet {

QrCodeView::QrCodeView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void QrCodeView::setText(const QString& text)
{
    m_modules = qrCodeOf(text);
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
