#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"

#include <map>

namespace battlesheet {

/// What was last used with artillery, and is assumed until a player says otherwise.
struct GunMemory {
    Ammo ammo = Ammo::Ball;
    /// By battery and target.
    std::map<std::pair<UnitId, UnitId>, Decimal> ranges;
    std::map<UnitId, std::string> postureOfUnit;
    std::map<Arm, std::string> postureOfArm;

    void remember(const Battle& battle, const Bombard& shot);
    /// The target's last posture, else the last of its arm, else the first that fits.
    std::string postureFor(const Battle& battle, UnitIndex target) const;
};

/// The postures that a unit can be in. All of them, if a house rule set gives its arm none.
std::vector<Posture> posturesFor(const Battle& battle, UnitIndex target);

} // namespace battlesheet
