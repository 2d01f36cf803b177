#pragma once

#include "text/Error.h"

#include <QByteArray>

#include <optional>

// Qt's JSON parser takes the last of two equal keys in silence, and says little of the slips that people make by hand.
// Both show in the bare run of tokens.

namespace battlesheet {

/// For text that Qt has refused: the first slip that has a name, with its line and column.
std::optional<Error> firstJsonSlip(const QByteArray& utf8);
/// For text that Qt has read: the first key that is given twice in one object.
std::optional<Error> firstRepeatedKey(const QByteArray& utf8);

/// The line and column of a byte.
QString placeInText(const QByteArray& utf8, qsizetype offset);

} // namespace battlesheet
