#pragma once

#include "analysis/ActOdds.h"
#include "battle/Action.h"
#include "battle/Battle.h"
#include "battle/Refusal.h"

#include <tl/expected.hpp>

#include <optional>
#include <vector>

namespace battlesheet {

/// The chance of each count, from 0.
class Chances {
public:
    void add(int count, double chance);

    double of(int count) const { return count >= 0 && count < std::ssize(m_chances) ? m_chances[count] : 0; }
    double atLeast(int count) const;
    double mean() const;
    /// The least count that is not exceeded this often: 0.1 and 0.9 bound four throws in five.
    int quantile(double share) const;
    /// It ends at the highest count that can happen.
    const std::vector<double>& list() const { return m_chances; }

private:
    std::vector<double> m_chances;
};

/// What one unit stands to lose. Only new losses count.
struct Risk {
    Chances boxesLost;
    Chances setsLost;
    Chances casualties;
    /// It fails a morale test.
    double fallsBack = 0;
    double destroyed = 0;
};

/// A test that the action is about: to move, to close, of morale or to rally.
struct TestOdds {
    TroopIndex troop;
    /// Nothing when a whole troop tests to move.
    std::optional<UnitIndex> unit;
    double passed = 0;
};

struct MeleeOdds {
    /// Less than 1 where a charge may halt, or be stopped by fire.
    double contact = 0;
    double evaded = 0;
    /// Both fall short of 1 together when there may be no winner.
    double attackerWins = 0;
    double defenderWins = 0;
};

/// Each part is there only where the action has it.
struct Odds {
    /// One for a test or a charge, and one for each troop or unit when a whole side tests.
    std::vector<TestOdds> tests;
    /// The unit that is shot at, attacked or marked by hand.
    std::optional<Risk> target;
    /// The unit that acts, where it can be harmed: in a melee, a charge or a volley with a reply.
    std::optional<Risk> attacker;
    std::optional<MeleeOdds> melee;
    /// All that a club's own procedure has.
    std::optional<ActOdds> act;
};

/// The exact odds of an action, with the gentlest boxes. They come from `resolve`, so they refuse what play refuses.
tl::expected<Odds, Refusal> oddsOf(const Battle& battle, const Action& action);

} // namespace battlesheet
