#pragma once

#include "text/Language.h"

namespace battlesheet {

/// The language and the unit of length of whoever sits at this computer.
Language ownLanguage();
void showCentimetres(bool on);

} // namespace battlesheet
