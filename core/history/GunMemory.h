#pragma once

#include "battle/Entry.h"
#include "battle/Verbs.h"

#include <map>

namespace battlesheet {

/// What was last used with artillery, and is assumed until a player says otherwise. Each battery keeps its own shot and
/// each target its own posture, so nothing passes from one army to the other.
struct GunMemory {
    /// For a battery that has not fired yet.
    Ammo ammo = Ammo::Ball;
    /// By battery and target.
    std::map<std::pair<UnitId, UnitId>, Decimal> ranges;
    std::map<UnitId, std::string> postureOfUnit;
    /// For a target that has not been shot at yet.
    std::map<Arm, std::string> postureOfArm;
    std::map<UnitId, Ammo> ammoOfBattery;

    static GunMemory of(const Battle& battle, const Entries& played);
    void remember(const Battle& battle, const Bombard& shot);

    /// The target's last posture, or else the first that fits.
    std::string postureFor(const Battle& battle, UnitIndex target) const;
    /// As the battery would fire if nothing were said. The range is 0 where none is known.
    Bombard shotFor(const Battle& battle, UnitIndex battery, UnitIndex target) const;
};

} // namespace battlesheet
