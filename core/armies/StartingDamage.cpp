#include "armies/StartingDamage.h"

#include "rules/Harm.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

const Track* firstTrackOfHarm(const RuleSet& rules)
{
    const auto harms = std::ranges::find_if(rules.tracks, [&](const Track& track) { return isHarm(rules, track); });
    return rules.tracks.empty() ? nullptr : harms == rules.tracks.end() ? &rules.tracks.front() : &*harms;
}

Sheet startingSheet(const Outfit& outfit, const Damage& damage)
{
    Sheet sheet({std::min(outfit.sets(), limits::sets), outfit.rules.sheet.bands});
    for (const Box box : damage.crossed) {
        if (sheet.has(box))
            sheet.cross(box);
    }
    return sheet;
}

} // namespace

std::vector<Box> crossedUpTo(const Sheet& sheet, int boxes)
{
    std::vector<Box> crossed = sheet.boxes();
    std::ranges::stable_partition(crossed, [&](Box box) { return sheet.isCrossed(box); });
    crossed.resize(std::clamp<std::ptrdiff_t>(boxes, 0, std::max<std::ptrdiff_t>(0, std::ssize(crossed) - 1)));
    const std::set<Box> all(crossed.begin(), crossed.end());
    std::erase_if(crossed, [&](Box box) {
        return all.contains({box.set, box.row + 1, box.position}) ||
               all.contains({box.set, box.row + 1, box.position - 1});
    });
    return crossed;
}

int mostMarks(const Outfit& outfit, const Track& track)
{
    return std::max(0, outfit.boxes(track) - (track.destroys ? 1 : 0));
}

bool keepsDamage(const RuleSet& rules)
{
    return rules.plays.sheet || !rules.tracks.empty();
}

int mainDamageOf(const UnitPlan& unit, const RuleSet& rules)
{
    const UnitType* type = findById(rules.types, unit.type);
    if (!type || unit.damage.empty())
        return 0;
    if (rules.plays.sheet)
        return startingSheet({rules, type->profile, unit.profile}, unit.damage).crossedBoxes();
    const Track* track = firstTrackOfHarm(rules);
    return track && unit.damage.tracks.contains(track->id) ? unit.damage.tracks.at(track->id) : 0;
}

void setMainDamage(UnitPlan& unit, const RuleSet& rules, int boxes)
{
    const UnitType* type = findById(rules.types, unit.type);
    if (!type || boxes <= 0 || !keepsDamage(rules)) {
        unit.damage = {};
        return;
    }
    const Outfit outfit{rules, type->profile, unit.profile};
    if (rules.plays.sheet)
        unit.damage.crossed = crossedUpTo(startingSheet(outfit, unit.damage), boxes);
    else if (const Track* track = firstTrackOfHarm(rules))
        unit.damage.tracks[track->id] = std::min(boxes, mostMarks(outfit, *track));
}

} // namespace battlesheet
