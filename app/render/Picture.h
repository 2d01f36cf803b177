#pragma once

#include "battle/Scenario.h"
#include "text/Error.h"

#include <QImage>

#include <functional>

namespace battlesheet {

/// A picture as it is kept: upright, no longer than `longestSide` pixels, and without what the camera wrote beside it.
/// One that is huge, damaged or no picture is refused by `name`.
Result<Picture> readPicture(const QByteArray& bytes, const QString& name, int longestSide = 1600);
Result<Picture> readPictureFile(const QString& path, int longestSide = 1600);

/// The same scenario with its map as it is kept. Core cannot look into pictures, so this follows `readScenarioFile`.
Result<Scenario> checkPictures(Scenario scenario);

/// Null for an empty picture, and for one that `readPicture` would refuse.
/// It is made smaller to fit `room`, which for a JPEG is much quicker than decoding all of it.
QImage imageOf(const Picture& picture, QSize room);
/// From its header alone. It is empty for what is no picture.
QSize sizeOf(const Picture& picture);
QByteArray bytesOf(const Picture& picture);
/// A picture is kept as a PNG or as a JPEG.
bool isPng(const Picture& picture);

/// A picture that is fetched each time that it is wanted, so that hundreds need not be in memory together.
struct PictureSource {
    static PictureSource of(const Picture& picture);

    /// In pixels. It is empty for what is no picture.
    QSize size;
    /// The same for equal pictures.
    std::size_t hash = 0;
    /// It gives an empty picture if that has gone meanwhile.
    std::function<Picture()> fetch;
};

/// For a file dialog.
QString pictureFilter();

} // namespace battlesheet
