#pragma once

#include "history/Habits.h"
#include "rules/RuleSet.h"
#include "store/Library.h"

namespace battlesheet {

/// What the library remembers of how this group plays.
struct PlayPreferences {
    Habits habits;
    /// Those that the players have named for volleys.
    std::vector<NamedPercentage> percentages;

    static PlayPreferences of(Library& library);
    /// It refuses what could not be read back, such as a percentage with no name.
    Result<> store(Library& library) const;
};

} // namespace battlesheet
