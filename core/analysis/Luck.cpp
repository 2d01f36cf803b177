#include "analysis/Luck.h"

#include <cmath>
#include <numeric>

namespace battlesheet {
namespace {

constexpr double percentageSides = Dice::percentageMaximum;
constexpr double averagePercentage = (percentageSides + 1) / 2;

double percentageDeviation()
{
    return std::sqrt((percentageSides * percentageSides - 1) / 12);
}

double artilleryPoints(const DieFaces& faces, int dice, int total)
{
    const auto count = static_cast<double>(faces.size());
    const double mean = std::accumulate(faces.begin(), faces.end(), 0) / count;
    double variance = 0;
    for (const int face : faces)
        variance += (face - mean) * (face - mean) / count;
    if (variance == 0 || dice <= 0)
        return 0;
    return (total - dice * mean) / std::sqrt(dice * variance) * percentageDeviation();
}

} // namespace

std::optional<Fortune> fortuneOf(const Battle& battle, const Effect& effect)
{
    // A test that was told in a word says nothing of the dice.
    if (const auto* it = std::get_if<Tested>(&effect); it && !it->roll.verdict)
        return Fortune{battle.troop(it->troop).side, it->roll, averagePercentage - it->roll.total};
    if (const auto* it = std::get_if<Evaded>(&effect))
        return Fortune{battle.sideOf(it->unit), it->roll, averagePercentage - it->roll.total};
    if (const auto* it = std::get_if<Rolled>(&effect))
        return Fortune{battle.sideOf(it->unit), it->roll, it->roll.total - averagePercentage};
    if (const auto* it = std::get_if<HandfulThrown>(&effect); it && it->luck)
        return Fortune{battle.sideOf(it->unit), it->roll, *it->luck * percentageDeviation() / 100};
    if (const auto* it = std::get_if<Bombarded>(&effect)) {
        return Fortune{battle.sideOf(it->unit), it->roll,
                       artilleryPoints(battle.rules().artillery.faces, it->dice, it->roll.total)};
    }
    return std::nullopt;
}

double Luck::deviations() const
{
    return throws == 0 ? 0 : points / (percentageDeviation() * std::sqrt(throws));
}

} // namespace battlesheet
