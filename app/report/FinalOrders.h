#pragma once

#include "battle/Battle.h"
#include "print/Article.h"
#include "text/Language.h"

namespace battlesheet {

/// A side's order of battle as the battle left it: formations, troops, and each unit with its final sheet.
TextTable finalOrderOf(const Language& language, const Battle& battle, SideIndex side);

} // namespace battlesheet
