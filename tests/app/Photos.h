#pragma once

#include <QByteArray>
#include <QSize>

namespace battlesheet::fixtures {

/// A JPEG with as much detail as a photograph. It is red at its top left corner, and differs for each number.
QByteArray tablePhoto(int number, QSize size = {400, 300});
/// The same as a phone on its side writes it: to be turned a quarter clockwise, and with the place where it was taken.
QByteArray sidewaysPhoto(QSize size);
/// What that says of the place.
inline const QByteArray photoLocation = "51.5007N 0.1246W";

} // namespace battlesheet::fixtures
