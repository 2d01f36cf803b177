#pragma once

#include "render/chart/Chart.h"

#include <QImage>

namespace battlesheet {

/// A chart on white, at twice the screen's sharpness, to paste or post.
QImage pictureOf(const Chart& chart);

QByteArray pngOf(const QImage& picture);

} // namespace battlesheet
