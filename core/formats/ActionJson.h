#pragma once

#include "battle/Entry.h"
#include "formats/Json.h"

namespace battlesheet {

void convert(Json& json, Box& box);
void fields(Fields& object, Action& action);
/// Reads `dice`, `boxes` and `officerFrom`. The action says what its throws are called.
void givenFields(Fields& object, const Action& action, Answers& given);

/// An action line of `play`, with its `dice`, `boxes` and `officerFrom`.
Result<Request> readRequest(const QJsonObject& object);
QJsonObject writeAction(const Action& action);

} // namespace battlesheet
