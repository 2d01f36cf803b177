#include "session/PlayerCommands.h"

#include "battle/Answerers.h"
#include "battle/Parties.h"
#include "formats/ActionJson.h"
#include "history/Amend.h"
#include "session/PlayPreferences.h"

namespace battlesheet {

namespace {

/// Each try that is stale means that another program has got a step in.
constexpr int mostStaleTries = 50;

bool isUnknownName(const Refusal& refusal)
{
    return refusal.reason == Reason::UnknownUnit || refusal.reason == Reason::UnknownTroop;
}

/// The place of the cross by hand that is the last thing to have happened to this sheet, if it was on this box.
std::optional<int> lastCrossOn(const History& history, const UnitId& id, Box box)
{
    const auto unit = history.battle().find(id);
    for (int place = history.size() - 1; unit && place >= 0; --place) {
        const Entry& entry = *history.entries()[place];
        if (const auto* cross = std::get_if<Cross>(&entry.action); cross && cross->unit == id && cross->box == box)
            return place;
        const auto isOurs = [&](const auto& effect) { return effect.unit == unit; };
        if (std::ranges::any_of(effectsOf<BoxCrossed>(entry.effects), isOurs) ||
            std::ranges::any_of(effectsOf<BoxRestored>(entry.effects), isOurs) ||
            !effectsOf<HalfBoundEnded>(entry.effects).empty())
            break;
    }
    return std::nullopt;
}

} // namespace

EndHalfBound endingOf(const Battle& battle)
{
    return {battle.bound(), battle.actsTogether() ? std::nullopt : std::optional(battle.side(battle.activeSide()).id)};
}

tl::unexpected<Error> PlayerCommands::forbidden() const
{
    return failure(m_player.side() ? language().tr("That is for the other side or the umpire to do.")
                                   : language().tr("A watcher cannot play."),
                   {}, Fault::Forbidden);
}

// A step holds a battle, so it is not copied. What is returned must be used while the step lives.
std::function<Result<>()> PlayerCommands::alongsideOf(const Done& step) const
{
    return [this, &step] { return m_alongside ? m_alongside(step) : Result<>(); };
}

Result<PlayerCommands::Done> PlayerCommands::onLatest(const Attempt& attempt)
{
    if (!m_player.isUmpire() && !m_player.side())
        return forbidden();
    Result<Done> outcome = attempt();
    for (int tries = 0; !outcome && outcome.error().fault == Fault::Stale && tries < mostStaleTries; ++tries)
        outcome = session().refresh().and_then([this] { return m_fights.refresh(); }).and_then(attempt);
    return outcome;
}

// It is first tried on what the player can see, so that a refusal is in the same words whatever is hidden.
Result<> PlayerCommands::screen(const Battle& battle, const Action& action) const
{
    if (!m_player.viewer.confinedTo)
        return {};
    const auto refusal = refusalOf(seenBy(battle, m_player.viewer), action);
    if (refusal && (isUnknownName(*refusal) || refusalOf(battle, action)))
        return failure(explain(language(), *refusal));
    return {};
}

Result<FightDraft> PlayerCommands::draftOf(const Request& request) const
{
    const Battle& battle = history().battle();
    FightDraft draft{.action = request.action, .by = m_player.seat};
    if (!m_player.isUmpire() && !m_player.mayPlay(seenBy(battle, m_player.viewer), draft.action))
        return forbidden();

    // A note's moment is counted in the actions that its writer knows of.
    if (auto* note = std::get_if<Note>(&draft.action); note && note->at && m_player.viewer.confinedTo) {
        std::vector<int> moments{0};
        for (int place = 0; place < history().size(); ++place) {
            if (isKnownTo(battle, *history().entries()[place], m_player.viewer))
                moments.push_back(place + 1);
        }
        if (*note->at >= std::ssize(moments))
            return failure(
                explain(language(), {Reason::OutOfRange, {}, 0, static_cast<int>(moments.size()) - 1, "at"}));
        note->at = moments.at(*note->at);
    }
    return screen(battle, draft.action)
        .and_then([&] { return giveEarly(draft, request.given, !m_player.viewer.confinedTo); })
        .map([&] { return std::move(draft); });
}

Result<PlayerCommands::Done> PlayerCommands::commit(const Action& action, const Resolution& played, ActionId id)
{
    if (played.refusal)
        return failure(explain(language(), *played.refusal));
    Done step{id, std::make_shared<const Entry>(Entry{action, played.answers, played.effects, m_player.seat, id}),
              played.battle};
    return session().commit(action, played, alongsideOf(step), m_player.seat, id).map([&] { return std::move(step); });
}

Result<PlayerCommands::Done> PlayerCommands::play(const Request& request)
{
    return onLatest([&] {
        return draftOf(request).and_then([&](const FightDraft& draft) {
            const Battle& battle = history().battle();
            Answers given;
            for (const EarlyAnswer& early : draft.early)
                given.push_back(early.answer);
            const Answerer own = givenAnswers(given);
            const Answerer ownOnly = [&](const Battle& now, const Prompt& prompt) {
                return m_player.viewer.sees(sideAsked(prompt)) ? own(now, prompt) : std::nullopt;
            };
            return commit(draft.action,
                          resolve(battle, draft.action, firstOf({ownOnly, givenOrApp({}, session().seed())})),
                          session().ids().next(audienceOf(battle, draft.action, draft.by), ActionIds::For::Finished));
        });
    });
}

Result<PlayerCommands::Done> PlayerCommands::begin(const Request& request)
{
    // Whoever asks for the tests that are open already joins that form, so nobody gets two tries.
    const bool isForMany =
        std::holds_alternative<RallyAll>(request.action) || std::holds_alternative<MoveAll>(request.action);
    return onLatest([&] {
        return draftOf(request).and_then([&](const FightDraft& draft) {
            const auto same = std::ranges::find_if(m_fights.open(), [&](const auto& open) {
                return isForMany && !open.second.draft.changedBy &&
                       writeAction(open.second.draft.action) == writeAction(draft.action);
            });
            return same == m_fights.open().end() ? advance(draft) : answerByName(same->first, request.given);
        });
    });
}

Result<PlayerCommands::Done> PlayerCommands::putAside(const Action& action)
{
    return onLatest([&] {
        return draftOf({action}).and_then(
            [&](const FightDraft& draft) { return m_fights.hold(draft, language(), m_alongside); });
    });
}

Result<PlayerCommands::Done> PlayerCommands::markBox(const UnitId& unit, Box box, bool crosses)
{
    return onLatest([&]() -> Result<Done> {
        const Request request{crosses ? Action(Cross{unit, box}) : Action(Restore{unit, box})};
        if (const auto allowed = draftOf(request); !allowed)
            return failure(allowed.error());
        const Battle& battle = history().battle();
        if (const auto found = battle.find(unit);
            found && battle.state(*found).sheet.has(box) && battle.state(*found).sheet.isCrossed(box) == crosses)
            return failure(crosses ? language().tr("That box is crossed already.")
                                   : language().tr("That box is open already."));

        const auto cross = crosses ? std::nullopt : lastCrossOn(history(), unit, box);
        const Result<Done> takenBack = cross ? takeOut(*cross) : failure(Error());
        return takenBack || takenBack.error().fault != Fault::Refused ? takenBack : begin(request);
    });
}

Result<PlayerCommands::Done> PlayerCommands::takeOut(int place)
{
    const Done step{history().entries().at(place)->id};
    if (!history().done().back().isCorrection && history().done().back().from == place)
        return session().undo(alongsideOf(step)).map([&] { return step; });

    // Later play would fall into another half-bound, though each action came out the same.
    const bool endsHalfBound =
        std::holds_alternative<EndHalfBound>(history().entries()[place]->action) && place + 1 < history().size();
    const auto amended = amend(history().battleAt(place), history().entries(), place, std::nullopt, session().seed());
    if (endsHalfBound || !amended || !amended->laterPlayEndsAsBefore())
        return failure(language().tr(
            "Later play would end differently without your last action. Ask the umpire to put it right."));
    return session().correct(place, amended->entries(), alongsideOf(step)).map([&] { return step; });
}

Result<PlayerCommands::Done> PlayerCommands::undo(ActionId action)
{
    // The umpire is not to undo what another program has played behind his back, so this is tried only once.
    if (m_player.isUmpire() && action == ActionId::None)
        return session().undo(alongsideOf({})).map([] { return Done(); });
    return onLatest([&]() -> Result<Done> {
        const Entry* last = action == ActionId::None ? history().lastBy(m_player.seatId()) : nullptr;
        if (action == ActionId::None && !last)
            return failure(language().tr("You have no action to undo."));
        const auto place = history().placeOf(last ? last->id : action);
        const Entry* entry = place ? history().entries()[*place].get() : nullptr;
        if (!entry || !isKnownTo(history().battle(), *entry, m_player.viewer))
            return failure(language().tr("That action is no longer in the log."));
        return m_player.owns({.by = entry->by}) ? takeOut(*place) : forbidden();
    });
}

Result<PlayerCommands::Done> PlayerCommands::redo(ActionId action)
{
    if (m_player.isUmpire())
        return session().redo(alongsideOf({})).map([] { return Done(); });
    return onLatest([&]() -> Result<Done> {
        const auto entry = session().takenBackFrom(m_player.seatId());
        if (!entry || (action != ActionId::None && entry->id != action) || history().placeOf(entry->id))
            return failure(language().tr("There is nothing to redo."));
        const Resolution played = resolve(history().battle(), entry->action, givenAnswers(entry->answers));
        if (!played.isDone() || !endAlike(entry->effects, played.effects))
            return failure(language().tr("The battle has moved on, and that action would now end differently."));
        return commit(entry->action, played, entry->id);
    });
}

Result<PlayerCommands::Done> PlayerCommands::setHabit(SideIndex side, Habit habit)
{
    if (!m_player.playsFor(side))
        return forbidden();
    Library& library = session().library();
    PlayPreferences preferences = PlayPreferences::of(library);
    preferences.habits = m_fights.habits();
    preferences.habits.at(side.value) = habit;
    const Result<> stored =
        library.database().transaction([&] { return preferences.store(library).and_then(alongsideOf({})); });
    // The habit holds for now even if it cannot be remembered.
    m_fights.setHabits(preferences.habits);
    return stored.map([] { return Done(); });
}

} // namespace battlesheet
