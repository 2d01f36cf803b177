#include "session/News.h"

#include "battle/Parties.h"
#include "history/ActionIds.h"
#include "session/Turn.h"
#include "text/Instructions.h"
#include "text/ResultView.h"
#include "text/ScenarioText.h"

namespace battlesheet {

namespace {

constexpr std::size_t mostNewsAtOnce = 3;

/// The effects of an action that befall this player. At the end of a half-bound, what recovers or clears is routine.
Effects befalling(const Battle& battle, const Entry& entry, SideIndex side, const std::string& player)
{
    const auto isHis = [&](UnitIndex unit) { return concerns(battle, unit, side, player); };
    const auto hasHis = [&](std::optional<TroopIndex> troop) {
        return !troop || std::ranges::any_of(battle.troop(*troop).units, isHis);
    };
    const auto isAt = [&](std::optional<Post> post) { return post && post->side == side && hasHis(post->troop); };
    const bool isRoutine = std::holds_alternative<EndHalfBound>(entry.action);
    Effects his;
    std::ranges::copy_if(entry.effects, std::back_inserter(his), [&](const Effect& effect) {
        return std::visit(Overloaded{
                              [](const Decided&) { return true; },
                              [&](const ArrivalSet& it) { return !it.bound && isHis(it.unit); },
                              [&](const UnitJoined& it) { return isAt(battle.postOf(it.unit.troop)); },
                              [&](const Broke& it) { return it.side == side && hasHis(it.troop); },
                              [&](const OfficersMoved& it) {
                                  return (it.cause == OfficerCause::Lost || it.cause == OfficerCause::Deserted) &&
                                         (isAt(it.from) || isAt(it.to));
                              },
                              [&](const UnitDestroyed& it) { return isHis(it.unit); },
                              [&](const Said& it) {
                                  return it.unit ? isHis(*it.unit)
                                                 : std::ranges::any_of(partiesTo(battle, entry.action).units(), isHis);
                              },
                              [&](const Counted& it) {
                                  return !isRoutine && it.bearer.side == side &&
                                         (it.bearer.unit ? isHis(*it.bearer.unit) : hasHis(it.bearer.troop));
                              },
                              [](const OneOf<Acted, RallyTried, UnitEdited, Volleyed> auto&) { return false; },
                              [&]<class Kind>(const Kind&) {
                                  return !SumEffect<Kind> && !isRoutine &&
                                         std::ranges::any_of(mentionsOf(effect).units, isHis);
                              },
                          },
                          effect);
    });
    return his;
}

} // namespace

std::vector<News> newsFor(const Player& player, const History& history, const QSet<ActionId>& seen)
{
    std::vector<News> news;
    const Battle& battle = history.battle();
    const Language& language = player.language;
    for (int place = std::max(0, history.size() - newsLookBack);
         player.side() && place < history.size() && news.size() < mostNewsAtOnce; ++place) {
        const Entry& entry = *history.entries()[place];
        if (seen.contains(entry.id))
            continue;
        // He saw at once what he did by himself, but an open fight may have been finished by another.
        const bool isHisOwn = entry.by && entry.by->seat == player.seatId() && !ActionIds::wasOpenFight(entry.id) &&
                              !std::holds_alternative<EndHalfBound>(entry.action);
        const auto known = isHisOwn ? std::nullopt : seenBy(battle, entry, player.viewer);
        const Effects his = known ? befalling(battle, *known, *player.side(), player.seat->name) : Effects();
        if (his.empty())
            continue;
        News& item = news.emplace_back(News{entry.id, logLineOf(language, battle, entry, player.viewer).title,
                                            instructions(language, battle, his), hasResultToShow(*known)});
        for (const Decided& decided : effectsOf<Decided>(his))
            item.instructions << whyText(language, battle, decided);
    }
    return news;
}

} // namespace battlesheet
