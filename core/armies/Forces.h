#pragma once

#include "battle/Battle.h"

namespace battlesheet {

/// Both sides once all that is due by a bound has arrived.
struct ForcesAt {
    int bound = 1;
    std::array<Tally, 2> tallies;
};

/// At the start, and then in each bound in which something arrives. No loss is foreseen.
std::vector<ForcesAt> forcesOf(Battle battle);

} // namespace battlesheet
