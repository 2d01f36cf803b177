#include "armies/ArmyCheck.h"

#include "armies/Campaign.h"
#include "battle/Muster.h"

namespace battlesheet {

tl::expected<Roster, Refusal> rosterUnder(const RuleSet& rules, const UnitPlan& unit)
{
    const UnitType* type = findById(rules.types, unit.type);
    if (!type)
        return tl::unexpected(Refusal{.reason = Reason::UnknownType, .subject = unit.type, .key = "type"});
    return rosterOf(unit, *type, rules);
}

ArmyCheck checkArmy(const Army& army, const RuleSet& rules)
{
    ArmyCheck check;
    Scenario alone{.rules = rules, .sides = {withoutIds(army), {}}};
    for (TroopPlan& troop : alone.sides[0].troops) {
        const auto units = static_cast<int>(troop.units.size());
        if (rules.plays.officers && units < fewestUnitsInTroop)
            check.advice.push_back({Advice::Kind::SmallTroop, units, fewestUnitsInTroop, troop.name});
        if (rules.plays.officers && units > mostUnitsInTroop)
            check.advice.push_back({Advice::Kind::LargeTroop, units, mostUnitsInTroop, troop.name});
        troop.arrives.reset();
        for (UnitPlan& unit : troop.units)
            unit.arrives.reset();
        std::erase_if(troop.units, [&](const UnitPlan& unit) {
            const auto roster = rosterUnder(rules, unit);
            if (!roster && !check.refusal)
                check.refusal = roster.error();
            return !roster;
        });
    }
    const auto battle = muster(alone);
    if (!battle) {
        check.refusal = battle.error();
        return check;
    }

    const Tally& tally = check.tally = battle->tally(SideIndex{0});
    const int usualOfficers = rules.officers.perTroop * static_cast<int>(army.troops.size());
    if (rules.plays.officers && tally.officers != usualOfficers)
        check.advice.insert(check.advice.begin(), {Advice::Kind::UnusualOfficers, tally.officers, usualOfficers});
    if (rules.plays.lossNumber && tally.lossNumber > tally.sets)
        check.advice.insert(check.advice.begin(), {Advice::Kind::LossOutOfReach, tally.sets, tally.lossNumber});
    return check;
}

} // namespace battlesheet
