#include "armies/Forces.h"

namespace battlesheet {

std::vector<ForcesAt> forcesOf(Battle battle)
{
    std::map<int, std::vector<UnitIndex>> arrivals{{battle.bound(), {}}};
    for (const UnitIndex unit : battle.units()) {
        if (battle.isWaiting(unit))
            arrivals[battle.state(unit).dueIn].push_back(unit);
    }
    std::vector<ForcesAt> forces;
    for (const auto& [bound, units] : arrivals) {
        for (const UnitIndex unit : units)
            battle.apply(ArrivalSet{unit});
        forces.push_back({bound, {battle.tally(bothSides[0]), battle.tally(bothSides[1])}});
    }
    return forces;
}

} // namespace battlesheet
