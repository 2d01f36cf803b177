#pragma once

#include "battle/Battle.h"
#include "print/Article.h"

namespace battlesheet {

/// A side's order of battle as the battle left it: formations, troops, and each unit with its final sheet.
TextTable finalOrderOf(const Battle& battle, SideIndex side);

} // namespace battlesheet
