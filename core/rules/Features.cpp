#include "rules/Features.h"

#include <algorithm>

namespace battlesheet {

bool hasFeature(const RuleSet& rules, Feature feature)
{
    const Systems& plays = rules.plays;
    switch (feature) {
    case Feature::Sheets: return plays.sheet;
    case Feature::Officers: return plays.officers;
    case Feature::MoveTests:
        return plays.officers && (plays.fire || plays.melee || plays.morale || plays.artillery || plays.volleys);
    case Feature::LossNumber: return plays.lossNumber;
    case Feature::Morale: return plays.morale;
    case Feature::Fire: return plays.fire;
    case Feature::Melee: return plays.melee;
    case Feature::Artillery: return plays.artillery;
    case Feature::Volleys:
    case Feature::Muskets: return plays.volleys;
    case Feature::Support: return plays.melee && plays.morale;
    case Feature::DefensiveFire: return plays.melee && plays.fire;
    case Feature::MeleeWinner: return plays.meleeWinner;
    case Feature::Stands: return plays.lossNumber || plays.fire || plays.melee || plays.artillery || plays.volleys;
    case Feature::Tracks: return !rules.tracks.empty();
    case Feature::Markers: return !rules.markers.empty();
    case Feature::Traits: return !rules.traits.empty();
    case Feature::Stats: return !rules.stats.empty();
    case Feature::Counters: return !rules.counters.empty();
    case Feature::WeaponStats: return std::ranges::count(rules.stats, StatOwner::Weapon, &Stat::of) > 0;
    case Feature::Breaks: return !rules.breaks.empty();
    case Feature::Procedures: return std::ranges::any_of(rules.procedures, &Procedure::offered);
    }
    return false;
}

bool hasOption(const RuleSet& rules, RuleOption option)
{
    const Systems& plays = rules.plays;
    switch (option) {
    case RuleOption::Placement: return plays.sheet;
    case RuleOption::MoraleTrigger: return plays.morale && (plays.fire || hasOption(rules, RuleOption::FiguresCross));
    case RuleOption::SupportFailure: return hasFeature(rules, Feature::Support) && plays.officers;
    case RuleOption::SecondBite: return plays.melee || plays.fire;
    case RuleOption::Fractions: return plays.volleys;
    case RuleOption::TableUnit: return plays.officers || plays.artillery;
    case RuleOption::FiguresCross: return plays.sheet && (plays.artillery || plays.volleys);
    case RuleOption::LateUnits: break;
    }
    return true;
}

int likeness(const RuleSet& one, const RuleSet& other)
{
    const auto sameTypes = std::ranges::count_if(
        other.types, [&](const UnitType& type) { return std::ranges::find(one.types, type) != one.types.end(); });
    return static_cast<int>(sameTypes) + int{one.plays == other.plays} + int{one.sheet == other.sheet} +
           int{one.artillery == other.artillery};
}

} // namespace battlesheet
