#include "history/Amend.h"

#include "battle/Answerers.h"
#include "battle/Resolve.h"

#include <algorithm>
#include <functional>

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
    // It ends whichever half-bound is then in play.
    if (std::holds_alternative<EndHalfBound>(action))
        action = EndHalfBound{};
    // Later actions know the unit by the id that it was given then.
    if (auto* late = std::get_if<Reinforce>(&action)) {
        for (const UnitJoined& joined : effectsOf<UnitJoined>(entry.effects))
            late->unit.id = joined.unit.id.text;
    }
    return action;
}

/// The count of fights keys the app's dice. Were it to drop, the next action would get the last one's dice again.
Effects catchUpFights(Battle& battle, const Battle& then)
{
    const Effects missing(std::max(0, then.actionsWithDice() - battle.actionsWithDice()), DiceThrown{});
    for (const Effect& effect : missing)
        battle.apply(effect);
    return missing;
}

void playAgain(Battle& battle, const Battle& then, Replayed& replayed, const Request& request, std::int64_t seed)
{
    Battle now = battle;
    Effects effects = catchUpFights(now, then);
    Resolution resolution =
        resolve(now, request.action, firstOf({givenAnswers(request.given), Recollection(then, replayed, seed)}));
    replayed.refusal = resolution.refusal;
    if (resolution.refusal)
        return;
    effects.insert(effects.end(), resolution.effects.begin(), resolution.effects.end());
    replayed.is = std::make_shared<const Entry>(
        Entry{request.action, std::move(resolution.answers), std::move(effects), replayed.was->by, replayed.was->id});
    battle = std::move(resolution.battle);
}

/// The effects without their sums, and without the counts that only follow from earlier play.
Effects outcomeOf(const Effects& effects)
{
    Effects outcome;
    const auto keep = [&](Effect effect) { outcome.push_back(std::move(effect)); };
    for (const Effect& effect : effects) {
        std::visit(Overloaded{
                       [&](const Tested& it) { keep(Tested{it.kind, it.troop, it.unit, it.passed() ? 0 : -1}); },
                       [&](const BoxCrossed& it) { keep(BoxCrossed{it.unit, it.box, 0, it.setLost}); },
                       [&](const BoxRestored& it) { keep(BoxRestored{it.unit, it.box}); },
                       [&](const FiguresLost& it) { keep(FiguresLost{it.unit, it.figures}); },
                       [&](const TrackMarked& it) { keep(TrackMarked{it.unit, it.track, it.boxes}); },
                       [&](const Counted& it) { keep(Counted{it.bearer, it.counter, it.change}); },
                       [&](const OfficersMoved& it) { keep(OfficersMoved{it.from, it.to, it.count}); },
                       [&](const OneOf<MeleeWon, UnitDestroyed, Broke, Said> auto& it) { keep(it); },
                       [](const OneOf<Volleyed, DiceThrown, RallyTried> auto&) {},
                       [&]<class Kind>(const Kind& it) {
                           if constexpr (!SumEffect<Kind>)
                               keep(it);
                       },
                   },
                   effect);
    }
    return outcome;
}

} // namespace

bool endAlike(const Effects& one, const Effects& other)
{
    return outcomeOf(one) == outcomeOf(other);
}

bool Replayed::endsAsBefore() const
{
    // "Up to box 4" ends at box 4, from wherever it starts.
    const auto* mark = std::get_if<Mark>(&was->action);
    return is && !hasNewDice && ((mark && mark->to) || endAlike(was->effects, is->effects));
}

bool Amendment::laterPlayEndsAsBefore() const
{
    return std::all_of(replayed.begin() + 1, replayed.end(), std::mem_fn(&Replayed::endsAsBefore));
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
