#pragma once

#include "analysis/Statistics.h"
#include "print/Article.h"

#include <vector>

namespace battlesheet {

struct BattleChart {
    Figure figure;
    /// The moment that each point or bar of a series stands for.
    std::vector<int> moments;
};

/// Losses, Officers, luck and each side's harm by unit, as far as the rules and the log have them.
std::vector<BattleChart> chartsOf(const Language& language, const Statistics& statistics);

/// What each troop lost in each bound. Nothing before the first loss.
std::optional<BattleChart> lossGridOf(const Language& language, const Statistics& statistics, const Entries& entries);

} // namespace battlesheet
