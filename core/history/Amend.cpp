#include "history/Amend.h"

#include "battle/Answerers.h"
#include "battle/Resolve.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// Answers as the log did, wherever that still fits, and as the app would elsewhere.
class Recollection {
public:
    /// `then` is the battle in which the entry was first played.
    Recollection(const Battle& then, Replayed& replayed, std::int64_t seed)
        : m_then(then), m_replayed(replayed), m_recorded(givenAnswers(replayed.was->answers)), m_app(appDice(seed))
    {
    }

    std::optional<Answer> operator()(const Battle& battle, const Prompt& prompt)
    {
        const auto* asked = std::get_if<ThrowPrompt>(&prompt);
        auto recorded = asked && isWholeSideTest() ? ownThrow(battle, *asked) : m_recorded(battle, prompt);
        if (recorded && !checkAnswer(battle, *recorded, prompt))
            return recorded;
        if (asked) {
            m_replayed.hasNewDice = true;
            return m_app(battle, prompt);
        }
        m_replayed.hasNewChoice = m_replayed.hasNewChoice || recorded;
        return usualChoice(battle, prompt);
    }

private:
    bool isWholeSideTest() const
    {
        const Action& action = m_replayed.was->action;
        return std::holds_alternative<MoveAll>(action) || std::holds_alternative<RallyAll>(action);
    }

    /// More or fewer may test now, and each must keep his own throw, not get his neighbour's.
    std::optional<Answer> ownThrow(const Battle& battle, const ThrowPrompt& asked) const
    {
        const auto unit = asked.unit ? m_then.find(battle.unit(*asked.unit).id) : std::nullopt;
        for (const Tested& test : effectsOf<Tested>(m_replayed.was->effects)) {
            if (test.roll.name == asked.name && (test.unit ? test.unit == unit : test.troop == asked.troop))
                return test.roll;
        }
        return std::nullopt;
    }

    const Battle& m_then;
    Replayed& m_replayed;
    Answerer m_recorded;
    Answerer m_app;
};

/// The action as it must now be asked, to mean what it meant. `dropped` holds the earlier actions that have gone.
Action restated(const Entry& entry, const std::vector<int>& dropped)
{
    Action action = entry.action;
    if (auto* note = std::get_if<Note>(&action); note && note->at)
        *note->at -= static_cast<int>(std::ranges::lower_bound(dropped, *note->at) - dropped.begin());
    // Later actions know the unit by the id that it was given then.
    if (auto* late = std::get_if<Reinforce>(&action)) {
        for (const UnitJoined& joined : effectsOf<UnitJoined>(entry.effects))
            late->unit.id = joined.unit.id.text;
    }
    return action;
}

/// The count of exchanges keys the app's dice. Were it to drop, the next action would get the last one's dice again.
Effects catchUpExchanges(Battle& battle, const Battle& then)
{
    const Effects missing(std::max(0, then.exchanges() - battle.exchanges()), DiceThrown{});
    for (const Effect& effect : missing)
        battle.apply(effect);
    return missing;
}

void playAgain(Battle& battle, const Battle& then, Replayed& replayed, const Request& request, std::int64_t seed)
{
    Battle now = battle;
    Effects effects = catchUpExchanges(now, then);
    Resolution resolution =
        resolve(now, request.action, firstOf({givenAnswers(request.given), Recollection(then, replayed, seed)}));
    replayed.refusal = resolution.refusal;
    if (resolution.refusal)
        return;
    effects.insert(effects.end(), resolution.effects.begin(), resolution.effects.end());
    replayed.is = std::make_shared<const Entry>(
        Entry{request.action, std::move(resolution.answers), std::move(effects), replayed.was->by});
    battle = std::move(resolution.battle);
}

} // namespace

bool Replayed::isSame() const
{
    const auto told = [](const Effect& effect) {
        return !std::holds_alternative<DiceThrown>(effect) && !std::holds_alternative<FiredAgain>(effect);
    };
    return is && std::ranges::equal(was->effects | std::views::filter(told), is->effects | std::views::filter(told));
}

Entries Amendment::entries() const
{
    Entries holding;
    for (const Replayed& each : replayed) {
        if (each.is)
            holding.push_back(each.is);
    }
    return holding;
}

tl::expected<Amendment, Refusal> amend(const Battle& before, const Entries& entries, int index,
                                       const std::optional<Request>& replacement, std::int64_t seed)
{
    if (index < 0 || index >= std::ssize(entries))
        return tl::unexpected(Refusal{Reason::OutOfRange, {}, 1, static_cast<int>(entries.size()), "action"});
    if (const auto refusal = replacement ? checkGiven(before, replacement->action, replacement->given) : std::nullopt)
        return tl::unexpected(*refusal);

    Amendment amendment{index, {}, before};
    Battle then = before;
    std::vector<int> dropped;
    for (int next = index; next < std::ssize(entries); ++next) {
        Replayed replayed{next, entries[next]};
        if (next > index)
            playAgain(amendment.battle, then, replayed, {restated(*replayed.was, dropped)}, seed);
        else if (replacement)
            playAgain(amendment.battle, then, replayed, *replacement, seed);
        if (next == index && replayed.refusal)
            return tl::unexpected(*replayed.refusal);

        if (!replayed.is)
            dropped.push_back(next);
        for (const Effect& effect : replayed.was->effects)
            then.apply(effect);
        amendment.replayed.push_back(std::move(replayed));
    }
    return amendment;
}

} // namespace battlesheet
