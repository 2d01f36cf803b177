#pragma once

#include "import/Source.h"

namespace battlesheet {

/// An indented list, with units such as "17e Ligne - 4 bases medium infantry" under headings for their side and troop.
/// It has no rows if no line gives stands, figures or men.
Result<ArmySheet> readOutline(QStringView text);

} // namespace battlesheet
