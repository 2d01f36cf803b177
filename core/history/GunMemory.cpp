#include "history/GunMemory.h"

namespace battlesheet {

GunMemory GunMemory::of(const Battle& battle, const Entries& played)
{
    GunMemory guns;
    for (const auto& entry : played) {
        if (const auto* shot = std::get_if<Bombard>(&entry->action))
            guns.remember(battle, *shot);
    }
    return guns;
}

void GunMemory::remember(const Battle& /*battle*/, const Bombard& shot)
{
    ammoOfBattery[shot.unit] = shot.ammo;
    ranges[{shot.unit, shot.target}] = shot.range;
    postureOfUnit[shot.target] = shot.posture;
}

Bombard GunMemory::shotFor(const Battle& battle, UnitIndex battery, UnitIndex target) const
{
    Bombard shot{battle.unit(battery).id, battle.unit(target).id, ammo, postureFor(battle, target)};
    if (const auto last = ammoOfBattery.find(shot.unit); last != ammoOfBattery.end())
        shot.ammo = last->second;
    if (const auto last = ranges.find({shot.unit, shot.target}); last != ranges.end())
        shot.range = last->second;
    return shot;
}

std::string GunMemory::postureFor(const Battle& battle, UnitIndex target) const
{
    if (const auto last = postureOfUnit.find(battle.unit(target).id); last != postureOfUnit.end())
        return last->second;
    if (const auto last = postureOfArm.find(battle.typeOf(target).arm); last != postureOfArm.end())
        return last->second;
    const std::vector<Posture> fitting = posturesFor(battle, target);
    return fitting.empty() ? std::string() : fitting.front().id;
}

} // namespace battlesheet
