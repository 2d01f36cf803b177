#include "battle/Bands.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

namespace battlesheet {

Bands bandsOfTotals(const Dice& dice, const std::function<int(int)>& outcome)
{
    // Ways are summed as whole numbers, and divided once.
    const auto spread = dice.isPercentage() ? nullptr : std::make_unique<Distribution>(dice);
    const auto waysOf = [&](int total) { return spread ? spread->ways(total) : 1.0; };
    const double allWays = spread ? spread->allWays() : Dice::percentageMaximum;

    Bands bands;
    for (int total = dice.lowest(), highest = dice.highest(); total <= highest;) {
        if (waysOf(total) == 0) {
            ++total;
            continue;
        }
        const int first = total;
        const int shared = outcome(first);
        double ways = 0;
        for (; total <= highest && outcome(total) == shared; ++total)
            ways += waysOf(total);
        bands.push_back({{.total = first}, ways / allWays, shared > 0});
    }
    return bands;
}

Bands openingBands(int score, int enemyScore)
{
    constexpr int sides = Dice::percentageMaximum;
    int wins = 0;
    int losses = 0;
    for (int roll = 1; roll <= sides; ++roll) {
        const int tie = score + roll - enemyScore;
        wins += std::clamp(tie - 1, 0, sides);
        losses += std::clamp(sides - tie, 0, sides);
    }
    const double decisive = wins + losses;
    Bands bands;
    if (wins > 0)
        bands.push_back({{.total = sides}, wins / decisive});
    if (losses > 0)
        bands.push_back({{.total = 1}, losses / decisive, false});
    return bands;
}

Bands replyBands(int score, int openingRoll, int openingScore)
{
    int total = Dice::percentageMaximum + 1 - openingRoll;
    if (score + total == openingScore + openingRoll)
        total += total > 1 ? -1 : 1;
    return {{{.total = total}, 1}};
}

} // namespace battlesheet
