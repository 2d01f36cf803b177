#include "rules/Outfit.h"

#include <algorithm>

namespace battlesheet {

int Outfit::boxes(const Track& track) const
{
    for (const Profile* profile : {&own, &ofType}) {
        if (const auto size = profile->tracks.find(track.id); size != profile->tracks.end() && size->second.boxes)
            return *size->second.boxes;
    }
    return track.boxes;
}

int Outfit::threshold(const Track& track, const TrackState& state) const
{
    for (const Profile* profile : {&own, &ofType}) {
        if (const auto size = profile->tracks.find(track.id);
            size != profile->tracks.end() && size->second.at.contains(state.id))
            return size->second.at.at(state.id);
    }
    return state.at;
}

const TrackState* Outfit::stateAt(const Track& track, int marked) const
{
    const TrackState* reached = nullptr;
    int highest = 0;
    for (const TrackState& state : track.states) {
        if (const int at = threshold(track, state); at <= marked && at >= highest) {
            reached = &state;
            highest = at;
        }
    }
    return boxes(track) > 0 ? reached : nullptr;
}

std::vector<const Trait*> Outfit::traits() const
{
    std::vector<const Trait*> found;
    for (const Trait& trait : rules.traits) {
        if (std::ranges::count(own.traits, trait.id) > 0 || std::ranges::count(ofType.traits, trait.id) > 0)
            found.push_back(&trait);
    }
    return found;
}

std::string Outfit::stat(const Stat& stat) const
{
    for (const Profile* profile : {&own, &ofType}) {
        if (const auto text = profile->stats.find(stat.id); text != profile->stats.end())
            return text->second;
    }
    return {};
}

int Outfit::sets() const
{
    int count = rules.sheet.sets;
    for (const Trait* trait : traits())
        count += trait->sets;
    return std::max(1, count);
}

std::string valueInBox(const Track& track, int boxes, int box)
{
    const auto place = std::ssize(track.values) - 1 - (boxes - box);
    return place >= 0 && box <= boxes ? track.values[place] : std::string();
}

bool isHarm(const RuleSet& rules, const Track& track)
{
    const Track* next = findById(rules.tracks, track.overflow);
    return track.destroys || (next && next > &track && isHarm(rules, *next));
}

} // namespace battlesheet
