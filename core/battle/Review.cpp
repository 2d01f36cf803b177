#include "Review.h"

#include "Campaign.h"
#include "Muster.h"

namespace battlesheet {

tl::expected<Roster, Refusal> rosterUnder(const RuleSet& rules, const UnitPlan& unit)
{
    const UnitType* type = findById(rules.types, unit.type);
    if (!type)
        return tl::unexpected(Refusal{.reason = Reason::UnknownType, .subject = unit.type, .key = "type"});
    return rosterOf(unit, *type);
}

Review reviewOf(const Army& army, const RuleSet& rules)
{
    Review review;
    Scenario alone{.rules = rules, .sides = {withoutIds(army), {}}};
    for (TroopPlan& troop : alone.sides[0].troops) {
        const auto units = static_cast<int>(troop.units.size());
        if (rules.plays.officers && units < fewestUnitsInTroop)
            review.advice.push_back({Advice::Kind::SmallTroop, units, fewestUnitsInTroop, troop.name});
        if (rules.plays.officers && units > mostUnitsInTroop)
            review.advice.push_back({Advice::Kind::LargeTroop, units, mostUnitsInTroop, troop.name});
        std::erase_if(troop.units, [&](const UnitPlan& unit) {
            const auto roster = rosterUnder(rules, unit);
            if (!roster && !review.refusal)
                review.refusal = roster.error();
            return !roster;
        });
    }
    const auto battle = muster(alone);
    if (!battle) {
        review.refusal = battle.error();
        return review;
    }

    const Tally& tally = review.tally = battle->tally(SideIndex{0});
    const int usualOfficers = rules.officers.perTroop * static_cast<int>(army.troops.size());
    if (rules.plays.officers && tally.officers != usualOfficers)
        review.advice.insert(review.advice.begin(), {Advice::Kind::UnusualOfficers, tally.officers, usualOfficers});
    if (rules.plays.lossNumber && tally.lossNumber > tally.sets)
        review.advice.insert(review.advice.begin(), {Advice::Kind::LossOutOfReach, tally.sets, tally.lossNumber});
    return review;
}

} // namespace battlesheet
