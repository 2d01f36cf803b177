#include "battle/ChainOfCommand.h"

#include <algorithm>

namespace battlesheet {

std::optional<Refusal> checkFormations(const Army& army)
{
    const auto at = [](Reason reason, const std::string& subject, const char* list, std::size_t place,
                       const char* key) {
        return Refusal{.reason = reason, .subject = subject, .key = list + ('[' + std::to_string(place)) + "]." + key};
    };
    const std::vector<Formation>& all = army.formations;
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (!places.emplace(all[place].id, place).second)
            return at(Reason::DuplicateId, all[place].id, "formations", place, "id");
    }
    for (std::size_t place = 0; place < army.troops.size(); ++place) {
        if (const std::string& in = army.troops[place].in; !in.empty() && !places.contains(in))
            return at(Reason::UnknownFormation, in, "troops", place, "in");
    }

    // A climb stops where an earlier one has been. If it meets its own trail, there is a ring.
    std::vector<std::optional<std::size_t>> climbedFrom(all.size());
    for (std::size_t start = 0; start < all.size(); ++start) {
        for (std::size_t place = start; !climbedFrom[place] && !all[place].in.empty();) {
            climbedFrom[place] = start;
            const auto above = places.find(all[place].in);
            if (above == places.end())
                return at(Reason::UnknownFormation, all[place].in, "formations", place, "in");
            if (climbedFrom[above->second] == start)
                return at(Reason::FormationInItself, all[place].id, "formations", place, "in");
            place = above->second;
        }
    }
    return std::nullopt;
}

std::vector<const Formation*> chainAbove(const std::vector<Formation>& formations, const std::string& id)
{
    std::vector<const Formation*> chain;
    // An army that is still being written may have a ring.
    for (const Formation* next = findById(formations, id); next && chain.size() < formations.size();
         next = findById(formations, next->in))
        chain.push_back(next);
    return chain;
}

void labelTroops(OrderOfBattle& order)
{
    std::map<std::string, std::vector<Troop*>> namesakes;
    for (Troop& troop : order.troops) {
        troop.label = troop.name;
        namesakes[troop.name].push_back(&troop);
    }
    const auto marksOf = [&](const Troop& troop) {
        const Side& side = order.sides.at(troop.side.value);
        const Formation* formation = findById(side.formations, troop.in);
        return std::array{formation ? formation->name : std::string(), troop.commander, side.name};
    };
    for (const auto& [name, troops] : namesakes) {
        if (troops.size() == 1)
            continue;
        std::map<std::string, int> bearers;
        for (const Troop* troop : troops) {
            for (const std::string& mark : marksOf(*troop))
                ++bearers[mark];
        }
        for (Troop* troop : troops) {
            const auto marks = marksOf(*troop);
            const auto own = std::ranges::find_if(
                marks, [&](const std::string& mark) { return !mark.empty() && bearers[mark] == 1; });
            troop->label += " (" + (own == marks.end() ? troop->id.text : *own) + ')';
        }
    }
}

} // namespace battlesheet
