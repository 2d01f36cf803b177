#pragma once

#include "text/Error.h"

#include <QByteArray>

#include <optional>

// Qt's JSON parser takes the last of two equal keys in silence, and misnames the commonest slips. nlohmann's can tell.

namespace battlesheet {

/// The first key that is given twice in one object, or the first slip of syntax, with its line and column.
std::optional<Error> firstJsonMistake(const QByteArray& utf8);
/// The same for text that Qt has read. Qt lets a few things pass, such as a tab within quotes, and so does this.
std::optional<Error> firstRepeatedKey(const QByteArray& utf8);

/// The line and column of a byte.
QString placeInText(const QByteArray& utf8, qsizetype offset);

} // namespace battlesheet
