#pragma once

#include "print/Article.h"

// Whatever a player typed stays text in both.

namespace battlesheet {

/// One file that needs no other, and has no script.
QString htmlOf(const Article& article);

/// CommonMark with pipe tables. Charts are given as tables, since pictures cannot be pasted as text.
QString markdownOf(const Article& article);

} // namespace battlesheet
