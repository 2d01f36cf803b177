#pragma once

#include "report/StoryNames.h"

namespace battlesheet {

/// "Bounds 4 to 6: Right wing gave way"
QString chapterTitle(const Language& language, const Statistics& statistics, const Entries& entries,
                     const StoryNames& names, const Chapter& chapter);

/// A paragraph in which each sentence is a fact of the chapter's actions, and none is told twice. It is empty if
/// nothing happened.
QString chapterText(const Language& language, const Statistics& statistics, const Entries& entries,
                    const StoryNames& names, const Chapter& chapter);

} // namespace battlesheet
