#pragma once

#include "battle/Entry.h"
#include "formats/Json.h"

// A row of the stored log. Libraries hold this JSON, so a key may be added but never changed or dropped.

namespace battlesheet {

void fields(Fields& object, Answer& answer);
void convert(Json& json, ActionId& id);
void fields(Fields& object, Author& it);
void fields(Fields& object, Entry& entry);

Result<Entry> readEntry(const QJsonObject& object);
QJsonObject writeEntry(const Entry& entry);

} // namespace battlesheet
