#pragma once

#include "analysis/Luck.h"
#include "battle/Battle.h"
#include "battle/Entry.h"
#include "battle/Losses.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

// What a log adds up to. A "moment" is a number of actions: moment 0 is the start, and moment n follows action n.

namespace battlesheet {

struct Toll {
    /// With what the counters that count as harm have gained.
    int boxes = 0;
    int sets = 0;
    int figures = 0;
    /// Destroyed. It is counted only where losses are units.
    int units = 0;

    Toll& operator+=(const Toll& other);
    bool operator==(const Toll&) const = default;
};

/// What a unit did and bore.
struct Service {
    Toll dealt;
    /// Less what was restored, so it is what the sheet shows.
    Toll taken;
    int shots = 0;
    int melees = 0;
    int meleesWon = 0;
    int moraleHeld = 0;
    int moraleFailed = 0;
    int enemiesDestroyed = 0;
    /// The moments of its heaviest blow and its heaviest loss, or 0.
    int bestMoment = 0;
    int worstMoment = 0;
};

/// One action's place in the battle, and what it cost each side.
struct Incident {
    int bound = 1;
    SideIndex activeSide;
    std::array<Toll, 2> lost;
};

/// Both sides at the start, at the end of a half-bound, or now.
struct Standing {
    int moment = 0;
    /// Those that have ended. One that is still being played counts too.
    int halfBounds = 0;
    std::array<Tally, 2> tallies;
    std::array<Luck, 2> luck;
};

struct Statistics {
    /// After the last action.
    Battle battle;
    /// One for each action.
    std::vector<Incident> incidents;
    /// Never empty: the first is the start, and the last is now.
    std::vector<Standing> standings;
    /// By unit.
    std::vector<Service> services;
    /// What each side lost by marks that name no enemy.
    std::array<Toll, 2> lostByHand;
    /// The moment of the result. Players may play on after it.
    std::optional<int> decidedAt;
    /// Up to the result, by bound, and then by the troop that the unit was in.
    std::map<int, std::map<TroopIndex, Toll>> lostByTroop;

    const Service& service(UnitIndex unit) const { return services.at(unit.value); }
    const Standing& now() const { return standings.back(); }
};

Statistics statisticsOf(const Battle& start, const Entries& entries);

/// A side's losses, in the rule set's `LossUnit`.
int lossesOf(const RuleSet& rules, const Toll& toll);
/// A unit's harm is counted in boxes, or in figures where there are no boxes.
int harmOf(const RuleSet& rules, const Toll& toll);

} // namespace battlesheet
