#include "formats/StoredJson.h"

#include "formats/Json.h"

#include <QJsonDocument>

namespace battlesheet {

Result<QJsonObject> parseStoredJson(const QByteArray& bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    return document.isObject() ? document.object() : parseJson(bytes);
}

} // namespace battlesheet
