#pragma once

#include "battle/Scenario.h"
#include "text/Error.h"

#include <QImage>

namespace battlesheet {

/// A picture as it is kept: upright, no longer than `longestSide` pixels, and without what the camera wrote beside it.
/// One that is huge, damaged or no picture is refused by `name`.
Result<Picture> readPicture(const QByteArray& bytes, const QString& name, int longestSide = 1600);
Result<Picture> readPictureFile(const QString& path, int longestSide = 1600);

/// The same scenario with its map as it is kept. Core cannot look into pictures, so this follows `readScenarioFile`.
Result<Scenario> checkPictures(Scenario scenario);

/// Null for an empty picture, and for one that `readPicture` would refuse.
QImage imageOf(const Picture& picture);
/// The same, made smaller to fit if it is larger. For a JPEG that is much quicker than decoding all of it.
QImage imageOf(const Picture& picture, QSize room);
/// From its header alone. It is empty for what is no picture.
QSize sizeOf(const Picture& picture);
QByteArray bytesOf(const Picture& picture);
/// A picture is kept as a PNG or as a JPEG.
bool isPng(const Picture& picture);

/// For a file dialog.
QString pictureFilter();

} // namespace battlesheet
