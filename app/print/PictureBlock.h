#pragma once

#include "battle/Staging.h"
#include "print/Block.h"
#include "render/Picture.h"

namespace battlesheet {

/// As large as fits the room. It is decoded only when it is painted.
Block pictureBlock(const PictureSource& picture, QSizeF room);

/// In lines and not in pixels, so that it is sharp on any printer.
Block qrCodeBlock(const QString& words, qreal side);

} // namespace battlesheet
