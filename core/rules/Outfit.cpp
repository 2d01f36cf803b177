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

std::vector<int> Outfit::groups(const Track& track) const
{
    for (const Profile* profile : {&own, &ofType}) {
        if (const auto size = profile->tracks.find(track.id); size != profile->tracks.end() && size->second.boxes)
            return size->second.groups;
    }
    return {};
}

int Outfit::threshold(const Track& track, const TrackState& state) const
{
    int at = state.at;
    for (const Profile* profile : {&ofType, &own}) {
        if (const auto size = profile->tracks.find(track.id);
            size != profile->tracks.end() && size->second.at.contains(state.id))
            at = size->second.at.at(state.id);
    }
    return at == lastBox ? boxes(track) : at;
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

int Outfit::start(const Counter& counter) const
{
    return startOf(counter, own.counters.contains(counter.id) ? own.counters : ofType.counters);
}

int Outfit::cost() const
{
    return own.cost.value_or(ofType.cost.value_or(0));
}

const std::vector<Weapon>& Outfit::weapons() const
{
    static const std::vector<Weapon> none;
    return own.weapons ? *own.weapons : ofType.weapons ? *ofType.weapons : none;
}

std::vector<const Ability*> Outfit::abilities() const
{
    std::vector<const Ability*> all;
    for (const Ability& ability : ofType.abilities) {
        if (std::ranges::count(own.abilities, ability.name, &Ability::name) == 0)
            all.push_back(&ability);
    }
    for (const Ability& ability : own.abilities)
        all.push_back(&ability);
    return all;
}

std::string valueInBox(const Track& track, int boxes, int box)
{
    const auto place = std::ssize(track.values) - 1 - (boxes - box);
    return place >= 0 && box <= boxes ? track.values[place] : std::string();
}

int startOf(const Counter& counter, const CounterValues& own)
{
    const auto given = own.find(counter.id);
    return given == own.end() ? counter.start : given->second;
}

} // namespace battlesheet
