#include "rules/Harm.h"

#include "rules/Features.h"

#include <algorithm>

namespace battlesheet {

namespace {

bool leadsToDestruction(const RuleSet& rules, const Track& track)
{
    const Track* next = findById(rules.tracks, track.overflow);
    return track.destroys || (next && next > &track && leadsToDestruction(rules, *next));
}

bool fallsToTheFirst(const RuleSet& rules)
{
    return !rules.plays.sheet && !hasFeature(rules, Feature::Stands) &&
           std::ranges::none_of(rules.tracks, &Track::destroys);
}

} // namespace

bool isHarm(const RuleSet& rules, const Track& track)
{
    if (namesItsHarm(rules))
        return track.harm;
    return fallsToTheFirst(rules) ? &track == rules.tracks.data() : leadsToDestruction(rules, track);
}

bool isHarm(const RuleSet& rules, const Counter& counter)
{
    if (namesItsHarm(rules))
        return counter.harm;
    const auto first = std::ranges::find(rules.counters, CounterBearer::Unit, &Counter::on);
    return rules.tracks.empty() && fallsToTheFirst(rules) && std::to_address(first) == &counter;
}

bool hasHarmRecord(const RuleSet& rules)
{
    const auto harms = [&](const auto& record) { return isHarm(rules, record); };
    return std::ranges::any_of(rules.tracks, harms) || std::ranges::any_of(rules.counters, harms);
}

bool namesItsHarm(const RuleSet& rules)
{
    return std::ranges::any_of(rules.tracks, &Track::harm) || std::ranges::any_of(rules.counters, &Counter::harm);
}

} // namespace battlesheet
