#pragma once

#include "battle/Battle.h"
#include "battle/Refusal.h"
#include "battle/Scenario.h"

#include <tl/expected.hpp>

namespace battlesheet {

/// The stands and figures that a plan comes to. It gives stands, figures or both.
tl::expected<Roster, Refusal> rosterOf(const UnitPlan& plan, const UnitType& type);

/// The same under a rule set, which may need no strength at all. It checks the unit's profile too.
tl::expected<Roster, Refusal> rosterOf(const UnitPlan& plan, const UnitType& type, const RuleSet& rules);

/// Why a counter does not go on any other kind of bearer.
Reason misplaced(const Counter& counter);
/// Refuses a counter that the rule set lacks or gives to another kind of bearer, and a start outside its limits.
std::optional<Refusal> checkStarts(const RuleSet& rules, CounterBearer bearer, const CounterValues& starts);
/// Refuses a trait, stat, track, state or counter that the rule set lacks, and a sheet that the traits make too large.
std::optional<Refusal> checkProfile(const RuleSet& rules, const UnitType& type, const Profile& profile);

/// Refuses a box or a track that the unit lacks, and damage that would destroy it.
std::optional<Refusal> checkDamage(const Outfit& outfit, const Damage& damage);

/// Checks a unit that is to join a troop, and gives it an id if it has none.
tl::expected<UnitJoined, Refusal> enlist(const Battle& battle, TroopIndex troop, const UnitPlan& plan);

/// Gives each side, troop and unit without an id one that is short enough to write on a stand.
void assignIds(std::array<Army, 2>& sides);

/// The battle before its first action. A side may be empty, so that one army can be tallied or printed alone.
tl::expected<Battle, Refusal> muster(const Scenario& scenario);

} // namespace battlesheet
