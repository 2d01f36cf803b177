#include "history/History.h"

namespace battlesheet {
namespace {

void applyAll(Battle& battle, const Entry& entry)
{
    for (const Effect& effect : entry.effects)
        battle.apply(effect);
}

} // namespace

// Checkpoints are further apart in a larger battle, so their memory grows with the log alone.
History::History(const Battle& start)
    : m_battle(start), m_checkpointEvery(std::max(32, start.unitCount() / 4)), m_checkpoints{start}
{
}

std::optional<int> History::placeOf(ActionId id) const
{
    const auto found = m_places.find(id);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

const Entry* History::lastBy(int seat) const
{
    const auto found = m_placesBySeat.find(seat);
    return found == m_placesBySeat.end() || found->second.empty() ? nullptr : m_entries[found->second.back()].get();
}

Battle History::battleAt(int actions) const
{
    actions = std::clamp(actions, 0, size());
    if (actions == size())
        return m_battle;
    const int checkpoint = actions / m_checkpointEvery;
    Battle battle = m_checkpoints[checkpoint];
    for (int next = checkpoint * m_checkpointEvery; next < actions; ++next)
        applyAll(battle, *m_entries[next]);
    return battle;
}

std::optional<Battle> History::preview(const Step& step) const
{
    Battle battle = battleAt(step.from);
    for (const auto& entry : step.added) {
        for (const Effect& effect : entry->effects) {
            if (!battle.canApply(effect))
                return std::nullopt;
            battle.apply(effect);
        }
    }
    return battle;
}

void History::take(const Step& step)
{
    if (step.from < size()) {
        m_battle = battleAt(step.from);
        for (; size() > step.from; m_entries.pop_back())
            m_places.erase(m_entries.back()->id);
        for (auto& [seat, places] : m_placesBySeat)
            places.erase(std::ranges::lower_bound(places, step.from), places.end());
        m_checkpoints.erase(m_checkpoints.begin() + step.from / m_checkpointEvery + 1, m_checkpoints.end());
    }
    for (const auto& entry : step.added) {
        applyAll(m_battle, *entry);
        if (entry->by)
            m_placesBySeat[entry->by->seat].push_back(size());
        m_places[entry->id] = size();
        m_entries.push_back(entry);
        if (size() % m_checkpointEvery == 0)
            m_checkpoints.push_back(m_battle);
    }
}

void History::push(Step step)
{
    take(step);
    m_done.push_back(std::move(step));
    m_undone.clear();
}

void History::undo()
{
    take(m_done.back().reversed());
    m_undone.push_back(std::move(m_done.back()));
    m_done.pop_back();
}

void History::redo()
{
    take(m_undone.back());
    m_done.push_back(std::move(m_undone.back()));
    m_undone.pop_back();
}

} // namespace battlesheet
