#include "history/ActionIds.h"

#include <algorithm>

namespace battlesheet {

ActionId ActionIds::ofOldFight(std::int64_t row)
{
    return ActionId{static_cast<int>(row % 100'000'000) * series + audiences};
}

bool ActionIds::wasOpenFight(ActionId id)
{
    return static_cast<int>(id) % series >= audiences;
}

void ActionIds::note(ActionId used)
{
    int& given = m_given.at(static_cast<int>(used) % series);
    given = std::max(given, static_cast<int>(used) / series);
}

ActionId ActionIds::next(Audience audience, For use) const
{
    const int place = (audience.isEveryone ? 0
                       : audience.side     ? 2 + audience.side->value
                                           : 1) +
                      (use == For::OpenFight ? audiences : 0);
    return ActionId{(m_given.at(place) + 1) * series + place};
}

void ActionIds::name(const Battle& battle, Entries& entries)
{
    for (const auto& entry : entries)
        note(entry->id);
    for (auto& entry : entries) {
        if (entry->id != ActionId::None)
            continue;
        auto named = std::make_shared<Entry>(*entry);
        named->id = next(audienceOf(battle, entry->action, entry->by), For::Finished);
        note(named->id);
        entry = std::move(named);
    }
}

} // namespace battlesheet
