#include "session/News.h"

#include "battle/Parties.h"
#include "history/ActionIds.h"
#include "session/Turn.h"
#include "text/Instructions.h"
#include "text/ResultView.h"
#include "text/ScenarioText.h"

#include <ranges>

namespace battlesheet {

namespace {

constexpr std::size_t mostNewsAtOnce = 3;
/// How many of the latest actions are looked at.
constexpr int lookBack = 300;
/// Twice as far back, since an undo brings older actions into sight again.
constexpr int remembered = 2 * lookBack;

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

/// Nothing if it did nothing to him that he may know of.
std::optional<News> newsOf(const Player& player, const Battle& battle, const Entry& entry)
{
    const auto known = seenBy(battle, entry, player.viewer);
    const Effects his = known ? befalling(battle, *known, *player.side(), player.seat->name) : Effects();
    if (his.empty())
        return std::nullopt;
    News news{entry.id, logLineOf(player.language, battle, entry, player.viewer).title,
              instructions(player.language, battle, his), hasResultToShow(*known)};
    for (const Decided& decided : effectsOf<Decided>(his))
        news.instructions << whyText(player.language, battle, decided);
    return news;
}

/// Nothing if it still comes to what he was told.
std::optional<News> newsOfChange(const Player& player, const History& history, const Entry& old)
{
    const Battle& battle = history.battle();
    const Language& language = player.language;
    const auto place = history.placeOf(old.id);
    const Entry* now = place ? history.entries()[*place].get() : nullptr;
    const auto was = canBeToldIn(battle, old.effects) ? newsOf(player, battle, old) : std::nullopt;
    auto is = now ? newsOf(player, battle, *now) : std::nullopt;
    if (!was)
        return is;
    if (was == is)
        return std::nullopt;

    if (now && isKnownTo(battle, *now, player.viewer)) {
        is = is.value_or(News{.id = old.id, .hasResult = was->hasResult});
        is->title = language.say("Changed: %1", logLineOf(language, battle, *now, player.viewer).title);
    } else {
        is = News{old.id, language.say("Undone: %1", was->title)};
    }
    if (!was->instructions.isEmpty() && was->instructions != is->instructions)
        is->instructions.prepend(language.say("This no longer holds: %1", was->instructions.join(u' ')));
    return is;
}

} // namespace

NewsSeen NewsSeen::allOf(const History& history)
{
    NewsSeen seen;
    for (const auto& entry : history.entries() | std::views::reverse | std::views::take(remembered))
        seen.ids.insert(entry->id);
    return seen;
}

void NewsSeen::add(ActionId id)
{
    outdated.erase(id);
    ids.insert(id);
}

void NewsSeen::forgetOld(const History& history)
{
    ids.removeIf([&](ActionId each) {
        const auto place = history.placeOf(each);
        return !place || *place < history.size() - remembered;
    });
}

bool NewsSeen::follow(const Step& step)
{
    const auto before = outdated;
    for (const auto& gone : step.removed) {
        if (ids.remove(gone->id))
            outdated[gone->id] = gone;
    }
    for (const auto& come : step.added) {
        if (const auto old = outdated.find(come->id); old != outdated.end() && old->second->effects == come->effects) {
            outdated.erase(old);
            ids.insert(come->id);
        }
    }
    return outdated != before;
}

std::vector<News> newsFor(const Player& player, const History& history, const NewsSeen& seen)
{
    std::vector<News> news;
    if (!player.side())
        return news;
    for (const auto& [id, old] : seen.outdated) {
        if (auto item = news.size() < mostNewsAtOnce ? newsOfChange(player, history, *old) : std::nullopt)
            news.push_back(std::move(*item));
    }
    for (int place = std::max(0, history.size() - lookBack); place < history.size() && news.size() < mostNewsAtOnce;
         ++place) {
        const Entry& entry = *history.entries()[place];
        // He saw at once what he did by himself, but an open fight may have been finished by another.
        const bool isHisOwn = entry.by && entry.by->seat == player.seatId() && !ActionIds::wasOpenFight(entry.id) &&
                              !std::holds_alternative<EndHalfBound>(entry.action);
        if (isHisOwn || seen.ids.contains(entry.id) || seen.outdated.contains(entry.id))
            continue;
        if (auto item = newsOf(player, history.battle(), entry))
            news.push_back(std::move(*item));
    }
    return news;
}

} // namespace battlesheet
