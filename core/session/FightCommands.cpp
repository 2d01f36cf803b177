#include "battle/Answerers.h"
#include "battle/Parties.h"
#include "session/PlayerCommands.h"
#include "text/Names.h"
#include "text/TypedNumbers.h"

// Those of a player's commands that are about an open fight.

namespace battlesheet {
namespace {

/// The side that a box or an Officer belongs to. A throw does not say.
std::optional<SideIndex> ownerOf(const Battle& battle, const Answer& answer)
{
    if (const auto* box = std::get_if<BoxChoice>(&answer); box && battle.find(box->unit))
        return battle.sideOf(*battle.find(box->unit));
    if (const auto* officer = std::get_if<OfficerChoice>(&answer); officer && battle.find(officer->from))
        return battle.troop(*battle.find(officer->from)).side;
    return std::nullopt;
}

} // namespace

Result<PlayerCommands::Done> PlayerCommands::withFight(ActionId id,
                                                       const std::function<Result<Done>(const WorkedFight&)>& attempt)
{
    return onLatest([&]() -> Result<Done> {
        const WorkedFight* fight = m_fights.find(id);
        if (!fight || !audienceOf(history().battle(), fight->draft.action, fight->draft.by).includes(m_player.viewer))
            return failure(language().tr("That fight is no longer open."));
        // A copy, since the step replaces it.
        return attempt(WorkedFight(*fight));
    });
}

Result<> PlayerCommands::giveEarly(FightDraft& draft, const Answers& given, bool isForBothSides) const
{
    if (given.empty())
        return {};
    const Battle seen = seenBy(m_fights.battleFor(draft), m_player.viewer);
    const auto side = isForBothSides ? std::nullopt : m_player.side();
    Answers answers = given;
    if (side) {
        // Whose a throw is, is read off the form as he would see it.
        const Habit own{true, true};
        const std::vector<FormRow> rows = workOut(seen, {draft.action}, {own, own}).rows;
        for (Answer& answer : answers) {
            if (auto* officer = std::get_if<OfficerChoice>(&answer); officer && officer->from == reserveId)
                officer->side = seen.side(*side).id;
            const auto isAskedOf = [&](SideIndex which) {
                return std::ranges::any_of(rows, [&](const FormRow& row) {
                    return sideAsked(row.prompt) == which && isMeantFor(seen, answer, row.prompt);
                });
            };
            if (ownerOf(seen, answer) == enemyOf(*side) || (isAskedOf(enemyOf(*side)) && !isAskedOf(*side)))
                return forbidden();
        }
    }
    // Once a fight is open its own prompts check each answer, against the battle as it has changed it.
    if (const auto refusal = draft.id == ActionId::None ? checkGiven(seen, draft.action, answers) : std::nullopt)
        return failure(explain(language(), *refusal));
    for (Answer& answer : answers)
        draft.early.push_back({std::move(answer), side, m_player.seatId()});
    return {};
}

Result<PlayerCommands::Done> PlayerCommands::answerByName(ActionId fight, const Answers& given)
{
    return withFight(fight, [&](const WorkedFight& worked) -> Result<Done> {
        const bool isForBothSides = m_player.steadIn(worked) != Player::Stead::Never;
        const auto acting = partiesTo(history().battle(), worked.draft.action).side;
        if (given.empty() && !isForBothSides && !m_player.owns(worked.draft) && !(acting && m_player.playsFor(*acting)))
            return forbidden();
        FightDraft draft = worked.draft;
        return giveEarly(draft, given, isForBothSides).and_then([&] { return advance(draft); });
    });
}

Result<Answer> PlayerCommands::answerIn(const WorkedFight& fight, const FormRow& row, const Given& given) const
{
    const Battle& now = fight.resolution.battle;
    const auto* prompt = std::get_if<ThrowPrompt>(&row.prompt);
    return std::visit(Overloaded{
                          [](const Answer& answer) -> Result<Answer> { return answer; },
                          [&](const QString& text) -> Result<Answer> {
                              if (!prompt)
                                  return failure(explain(language(), Refusal()));
                              return typedThrow(*prompt, text, language());
                          },
                          [&](ByApp) -> Result<Answer> {
                              return prompt ? m_fights.appThrowFor(fight.draft.id, now, *prompt, row.key)
                                            : usualChoice(now, row.prompt).value();
                          },
                      },
                      given.value);
}

Result<PlayerCommands::Done> PlayerCommands::answer(ActionId fight, const Given& given)
{
    return withFight(fight, [&](const WorkedFight& before) -> Result<Done> {
        WorkedFight worked = before;
        for (const FormRow* box = worked.asked();
             given.takesGentlest && box && box->key != given.row && box->key.kind == QuestionKey::Kind::Box &&
             m_player.mayAnswer(before, *box);
             box = worked.asked()) {
            const Answer gentlest = usualChoice(worked.resolution.battle, box->prompt).value();
            worked = workOut(m_fights.battleFor(worked.draft),
                             worked.answered(box->key, gentlest, m_player.seatId()).value(), m_fights.habits());
        }

        const FormRow* row = worked.row(given.row);
        const bool isHis = row && m_player.mayAnswer(before, *row);
        // With hidden sheets, whether the enemy has such a row is a secret too.
        if (!isHis && (row || m_player.viewer.confinedTo))
            return forbidden();
        if (!row || !row->takesAnswer())
            return failure(language().tr("The fight has moved on, and no longer asks for that."));
        if (const NamedAnswer* there = worked.draft.answerTo(given.row); there && there->id != given.inPlaceOf)
            return failure(
                language().tr("Someone else has just answered that. Look at it, and change it if it is wrong."));
        return answerIn(worked, *row, given).and_then([&](const Answer& answer) -> Result<Done> {
            const auto draft = worked.answered(given.row, answer, m_player.seatId());
            return draft ? advance(*draft) : failure(explain(language(), draft.error()));
        });
    });
}

Result<PlayerCommands::Done> PlayerCommands::addTo(ActionId fight, const Filling& filled)
{
    return withFight(fight, [&](const WorkedFight& worked) -> Result<Done> {
        if (!takesAdditions(worked.draft))
            return failure(language().tr("The blows have been thrown, so nothing more can be added."));
        const Battle battle = m_fights.battleFor(worked.draft);
        const Battle seen = seenBy(battle, m_player.viewer);
        const ActionForm form = formOf({language(), seen, FormMemory::of(battle, history().entries())},
                                       worked.draft.action, FormUse::Adding, filled);
        for (const auto& [key, values] : filled) {
            const auto field = std::ranges::find(form.fields, key, &FormField::key);
            if (field == form.fields.end() || !m_player.mayAdd(worked.draft, field->side))
                return forbidden();
        }
        FightDraft draft = worked.draft;
        draft.isJoined = draft.isJoined || (m_player.side() && m_player.side() != partiesTo(battle, draft.action).side);
        return form.action.and_then([&](const Action& action) {
            draft.action = action;
            // A finished action, or one that was put aside before the app threw, waits for the word to go on.
            const bool waits = draft.changedBy || !worked.asked() ||
                               !m_fights.habits().at(sideAsked(worked.asked()->prompt).value).ownDice;
            return screen(battle, action).and_then([&] {
                return waits ? m_fights.hold(draft, language(), m_alongside) : advance(draft);
            });
        });
    });
}

Result<PlayerCommands::Done> PlayerCommands::takeBack(ActionId fight, AnswerId answer)
{
    return withFight(fight, [&](const WorkedFight& worked) -> Result<Done> {
        const NamedAnswer* last = worked.lastAnswerBy(m_player.seatId(), m_fights.habits());
        const AnswerId meant = answer == AnswerId::None && last ? last->id : answer;
        FightDraft draft = worked.draft;
        if (std::erase_if(draft.answers,
                          [&](const NamedAnswer& it) { return it.id == meant && it.by == m_player.seatId(); }) == 0)
            return failure(language().tr("There is no answer of yours to take back."));
        return m_fights.hold(draft, language(), m_alongside);
    });
}

Result<PlayerCommands::Done> PlayerCommands::abandon(ActionId fight)
{
    return withFight(fight, [&](const WorkedFight& worked) -> Result<Done> {
        if (!m_player.owns(worked.draft))
            return failure(language().tr("Only whoever began a fight, or the umpire, can abandon it."), {},
                           Fault::Forbidden);
        return m_fights.abandon(fight, m_player.seat.value_or(Author()).name, alongsideOf({fight})).map([&] {
            return Done{fight};
        });
    });
}

Result<PlayerCommands::Done> PlayerCommands::bringBack(ActionId fight)
{
    return onLatest([&]() -> Result<Done> {
        const auto closed = m_fights.closed().find(fight);
        if (closed == m_fights.closed().end() || !m_player.owns(closed->second.draft) ||
            (closed->second.draft.changedBy && !history().placeOf(fight)))
            return failure(language().tr("That fight is no longer there."));
        return m_fights.hold(FightDraft(closed->second.draft), language(), m_alongside);
    });
}

Result<PlayerCommands::Done> PlayerCommands::change(ActionId action)
{
    return onLatest([&]() -> Result<Done> {
        const auto place = history().placeOf(action);
        const Entry* entry = place ? history().entries()[*place].get() : nullptr;
        if (!entry || !isKnownTo(history().battle(), *entry, m_player.viewer))
            return failure(language().tr("That action is no longer in the log."));
        if (const WorkedFight* open = m_fights.find(action))
            return m_fights.hold(FightDraft(open->draft), language(), m_alongside);

        FightDraft draft{
            .action = entry->action, .by = entry->by, .id = action, .changedBy = m_player.seat.value_or(Author())};
        for (const Answer& answer : entry->answers) {
            // A test that needed no throw is settled anew.
            if (const auto* roll = std::get_if<Throw>(&answer);
                !roll || !roll->verdict || roll->source != DiceSource::App)
                draft.early.push_back({answer});
        }
        // A request that was meant for an answer of its first form must not find one here.
        draft.answersEver.fill(1'000);
        const std::vector<UnitIndex> units = partiesTo(history().battle(), entry->action).units();
        const bool isInIt =
            m_player.mayPlay(history().battle(), entry->action) ||
            std::ranges::any_of(units, [&](UnitIndex it) { return m_player.playsFor(history().battle().sideOf(it)); });
        if (!isInIt)
            return forbidden();
        if (entry->answers.empty())
            return failure(language().tr("No die was thrown in that action."));
        return m_fights.hold(draft, language(), m_alongside);
    });
}

Result<PlayerCommands::Done> PlayerCommands::goBackTo(const FightDraft& earlier)
{
    if (!m_player.isUmpire())
        return forbidden();
    FightDraft draft = earlier;
    if (m_fights.find(draft.id))
        return m_fights.hold(draft, language(), m_alongside);
    const bool isLastStep = !history().done().empty() && !history().done().back().added.empty() &&
                            history().done().back().added.front()->id == draft.id;
    if (!isLastStep)
        return failure(language().tr("That fight is no longer open."));
    // Redo could bring the finished action back, so the two must not share an id.
    if (!draft.changedBy)
        draft.id = ActionId::None;
    return session().undo().and_then([&] { return m_fights.hold(draft, language(), m_alongside); });
}

} // namespace battlesheet
