#pragma once

#include "battle/Throw.h"
#include "dice/Dice.h"

#include <functional>
#include <vector>

namespace battlesheet {

/// All the results of one throw that lead to the same outcome.
struct Band {
    /// The result that stands for them. It needs no name.
    Throw example;
    double chance = 0;
    /// Whether more is likely to be asked after it. A form shows the rows that follow such a band.
    bool leadsOn = true;
};

/// From the mildest to the most severe. None is impossible, and their chances sum to 1.
using Bands = std::vector<Band>;

/// Puts neighbouring totals with the same `outcome` into one band, from the lowest up. An outcome of 0 or less does not
/// lead on.
Bands bandsOfTotals(const Dice& dice, const std::function<int(int total)>& outcome);

/// Two throws of percentage dice, each added to a score, where the higher wins and a tie is thrown again. A tie drops
/// out of the odds, so the opening throw's bands are a win and a loss, and the reply's one band makes that come true.
Bands openingBands(int score, int enemyScore);
Bands replyBands(int score, int openingRoll, int openingScore);

} // namespace battlesheet
