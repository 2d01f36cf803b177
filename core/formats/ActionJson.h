#pragma once

#include "battle/Entry.h"
#include "formats/Json.h"

namespace battlesheet {

void convert(Json& json, Box& box);
void fields(Fields& object, Action& action);

/// An action line of `play`, with its `dice`, `boxes` and `officerFrom`.
Result<Request> readRequest(const QJsonObject& object);
QJsonObject writeAction(const Action& action);

} // namespace battlesheet
