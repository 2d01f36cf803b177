#include "dice/Counting.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace battlesheet {

int Counting::bestFace(std::span<const int> faces) const
{
    return under ? std::ranges::min(faces) : std::ranges::max(faces);
}

std::vector<int> Counting::successfulFaces(std::span<const int> faces) const
{
    std::vector<int> successful;
    std::ranges::copy_if(faces, std::back_inserter(successful), [this](int face) { return succeeds(face); });
    return successful;
}

double Counting::chance(std::span<const int> faces) const
{
    const auto good = std::ranges::count_if(faces, [this](int face) { return succeeds(face); });
    const auto again = std::ranges::count_if(faces, [this](int face) { return isThrownAgain(face); });
    const auto sides = std::ssize(faces);
    return static_cast<double>(good * (sides + again)) / static_cast<double>(sides * sides);
}

std::vector<double> chancesOfSuccesses(int dice, double chance)
{
    // Outwards from the likeliest number, so that nothing that matters is too small for a double on the way.
    std::vector<double> chances(dice + 1);
    const int likeliest = std::min(dice, static_cast<int>((dice + 1) * chance));
    chances[likeliest] = 1;
    for (int successes = likeliest; successes < dice; ++successes)
        chances[successes + 1] = chances[successes] * (dice - successes) * chance / ((successes + 1) * (1 - chance));
    for (int successes = likeliest; successes > 0; --successes)
        chances[successes - 1] = chances[successes] * successes * (1 - chance) / ((dice - successes + 1) * chance);

    const double sum = std::reduce(chances.begin(), chances.end());
    for (double& each : chances)
        each /= sum;
    return chances;
}

} // namespace battlesheet
