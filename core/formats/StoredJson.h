#pragma once

#include "text/Error.h"

#include <QJsonObject>

namespace battlesheet {

/// `parseJson` for what Battlesheet wrote itself. It is quicker, since it does not look for keys that are given twice.
Result<QJsonObject> parseStoredJson(const QByteArray& bytes);

} // namespace battlesheet
