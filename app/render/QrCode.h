#pragma once

#include <QImage>

namespace battlesheet {

/// How one side's phones join.
struct Invitation {
    /// What the QR code holds.
    QString url;
    /// To type instead: "192.168.1.5:8470", and then the code.
    QString address;
    QString code;
};

/// Black on white, one pixel for each module, with the quiet border that a camera needs.
QImage qrCodeOf(const QString& text);

} // namespace battlesheet
