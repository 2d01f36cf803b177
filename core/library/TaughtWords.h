#pragma once

#include "import/ArmyImport.h"
#include "store/Library.h"

// What players have said that the words of their lists mean, kept in the library for each rule set.

namespace battlesheet {

TaughtTypes taughtTypes(Library& library, const std::string& rulesId);

/// Adds to what is kept. A word with an empty id is forgotten.
Result<> teachTypes(Library& library, const std::string& rulesId, const TaughtTypes& taught);

} // namespace battlesheet
