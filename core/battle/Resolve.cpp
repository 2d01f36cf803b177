#include "battle/Resolve.h"

#include "battle/play/Procedures.h"

namespace battlesheet {

void play(Resolver& resolver, const Action& action)
{
    std::visit([&](const auto& each) { play(resolver, each); }, action);
}

Resolution resolve(const Battle& battle, const Action& action, const Answerer& answerer,
                   const MilestoneWatcher& watcher)
{
    Resolver resolver(battle, answerer, watcher);
    play(resolver, action);
    if (!resolver.halted())
        noteBreaks(resolver, battle);
    return std::move(resolver).finish();
}

std::optional<Refusal> Tryout::refusalOf(const Action& action)
{
    const Answerer nobody;
    const MilestoneWatcher unwatched;
    Resolver resolver(m_copy ? std::move(*m_copy) : Battle(m_battle), nobody, unwatched);
    play(resolver, action);
    Resolution tried = std::move(resolver).finish();
    m_copy = tried.effects.empty() ? std::optional(std::move(tried.battle)) : std::nullopt;
    return tried.refusal;
}

} // namespace battlesheet
