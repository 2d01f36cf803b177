#pragma once

#include "battle/Entry.h"
#include "formats/Json.h"

namespace battlesheet {

/// Reads `dice`, `boxes` and `officerFrom`. The action says what its throws are called.
void givenFields(Fields& object, const Action& action, Answers& given);

} // namespace battlesheet
