#pragma once

#include "text/Language.h"

#include <QSizeF>
#include <QString>

#include <array>
#include <vector>

// The sizes of what is cut out, in millimetres.

namespace battlesheet {

struct CardSize {
    /// Its word on the command line.
    QString id;
    QString name;
    QSizeF size;
};

/// Those that sleeves and index boxes are made for.
std::vector<CardSize> cardSizes(const Language& language);
constexpr QSizeF pokerCard(63, 88);

constexpr QSizeF usualLabel(40, 10);
constexpr std::array<QSizeF, 7> labelSizes{{{20, 5}, {25, 6}, {30, 8}, usualLabel, {50, 10}, {60, 12}, {80, 15}}};
constexpr QSizeF smallestLabel(15, 5);
constexpr QSizeF largestLabel(120, 40);

/// "63 × 88 mm"
QString sizeText(const Language& language, QSizeF size);

} // namespace battlesheet
