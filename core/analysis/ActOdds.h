#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"
#include "battle/Refusal.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace battlesheet {

/// The chance of each change in a number. One that cannot happen is not there.
using Changes = std::map<int, double>;

double meanOf(const Changes& changes);

/// What a procedure may do to one of its two units.
struct Fate {
    double destroyed = 0;
    /// By place in the rule set's lists. A marker's is the chance that the unit or its troop ends with it.
    std::vector<double> markers;
    std::vector<Changes> tracks;
    std::vector<Changes> counters;
    Changes figuresLost;
    /// Crossed on its sheet.
    Changes boxesLost;
    /// Those, and all that counts as harm on its tracks and counters. Where there are none of these, its figures lost.
    Changes harm;
};

struct ActOdds {
    /// The chance that each text is said at all, in the order written.
    std::vector<std::pair<std::string, double>> said;
    Fate unit;
    std::optional<Fate> target;
};

/// How much work the odds may take before they are refused, in steps of about a tenth of a microsecond.
enum class Patience : std::int64_t { AtOnce = 150'000, AFewSeconds = 40'000'000 };

/// The exact odds of a club's own procedure, with the gentlest boxes.
tl::expected<ActOdds, Refusal> oddsOfAct(const Battle& battle, const Act& action,
                                         Patience patience = Patience::AFewSeconds);

} // namespace battlesheet
