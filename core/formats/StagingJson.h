#pragma once

#include "battle/Staging.h"
#include "formats/Json.h"

namespace battlesheet {

constexpr Within someBound{1, limits::bounds};
constexpr Length longText{limits::briefingLength};

/// Its bytes are in base64, so that a scenario is one file.
void fields(Fields& object, Picture& picture);
void fields(Fields& object, Formation& formation);
void fields(Fields& object, Damage& damage);
/// These stand beside a scenario's other keys.
void stagingFields(Fields& object, Staging& staging);

} // namespace battlesheet
