#include "render/QrCode.h"

#include <qrcodegen.hpp>

namespace battlesheet {

QImage qrCodeOf(const QString& text)
{
    constexpr int border = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    QImage modules(QSize(1, 1) * (code.getSize() + 2 * border), QImage::Format_RGB32);
    for (int y = 0; y < modules.height(); ++y) {
        for (int x = 0; x < modules.width(); ++x)
            modules.setPixelColor(x, y, code.getModule(x - border, y - border) ? Qt::black : Qt::white);
    }
    return modules;
}

} // namespace battlesheet
