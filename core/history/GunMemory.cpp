#include "history/GunMemory.h"

namespace battlesheet {

std::vector<Posture> posturesFor(const Battle& battle, UnitIndex target)
{
    const std::vector<Posture>& all = battle.rules().artillery.postures;
    std::vector<Posture> fitting = all;
    std::erase_if(fitting, [&](const Posture& posture) { return posture.arm != battle.typeOf(target).arm; });
    return fitting.empty() ? all : fitting;
}

void GunMemory::remember(const Battle& battle, const Bombard& shot)
{
    ammo = shot.ammo;
    ranges[{shot.unit, shot.target}] = shot.range;
    postureOfUnit[shot.target] = shot.posture;
    if (const auto target = battle.find(shot.target))
        postureOfArm[battle.typeOf(*target).arm] = shot.posture;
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
