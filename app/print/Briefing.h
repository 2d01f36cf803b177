#pragma once

#include "battle/Battle.h"
#include "print/Article.h"
#include "text/Language.h"

namespace battlesheet {

/// What both sides know of a scenario: its briefing, map, special rules, objectives and last bound. Its headings are of
/// this level. It is empty for a battle that is only two armies.
Passages commonBriefing(const Language& language, const Battle& start, int level);

/// A player's own text, with a paragraph for each of its lines.
Passages paragraphsOf(const QString& words);

} // namespace battlesheet
