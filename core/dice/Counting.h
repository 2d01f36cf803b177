#pragma once

#include "dice/Dice.h"

#include <optional>
#include <span>
#include <vector>

namespace battlesheet {

/// How the successes in a handful of dice are counted.
struct Counting {
    int need = 4;
    /// A die succeeds on `need` or less, and its lowest face is its best.
    bool under = false;
    /// A failed die that shows this or worse is thrown again, once.
    std::optional<int> reroll;

    bool succeeds(int face) const { return under ? face <= need : face >= need; }
    bool isThrownAgain(int face) const
    {
        return reroll && !succeeds(face) && (under ? face >= *reroll : face <= *reroll);
    }
    int bestFace(std::span<const int> faces) const;
    std::vector<int> successfulFaces(std::span<const int> faces) const;
    /// That one die with these faces ends as a success.
    double chance(std::span<const int> faces) const;

    bool operator==(const Counting&) const = default;
};

/// The chance of each number of successes, from none to all.
std::vector<double> chancesOfSuccesses(int dice, double chance);

} // namespace battlesheet
