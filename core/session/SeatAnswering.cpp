#include "analysis/Account.h"
#include "battle/Answerers.h"
#include "battle/Parties.h"
#include "session/Seat.h"
#include "session/TableView.h"
#include "text/ResultView.h"

#include <algorithm>

namespace battlesheet {

// A seat from the dice on: playing an action, and filling in its form.

namespace {

/// It is entered in passing, and leaves whatever is in hand as it is.
bool isAside(const Action& action)
{
    return isMarkedByHand(action) || kindOf(action) == ActionKind::Note || std::holds_alternative<Hold>(action);
}

/// Where the keyboard goes after a row is answered. A choice comes first, since the rows after it depend on it.
std::optional<QuestionKey> rowAfter(const WorkedFight& fight, const QuestionKey& answered)
{
    const FormRow* asked = fight.asked();
    if (!asked || asked->key.kind != QuestionKey::Kind::Throw)
        return std::nullopt;
    const auto next = std::find_if(std::ranges::find(fight.rows, answered, &FormRow::key), fight.rows.end(),
                                   std::mem_fn(&FormRow::isBlank));
    return next == fight.rows.end() || &*next == asked ? std::nullopt : std::optional(next->key);
}

/// Harm by hand to this unit is put down to the dealer, unless it names one.
Request credited(Request request, const UnitId& harmed, const std::optional<UnitId>& dealer)
{
    std::visit(
        [&](auto& it) {
            if constexpr (requires { it.from.reset(); }) {
                if (it.unit == harmed && !it.from)
                    it.from = dealer;
            }
        },
        request.action);
    return request;
}

} // namespace

bool Seat::play(const Request& request)
{
    if (isBlocked())
        return false;
    if (!std::holds_alternative<EndHalfBound>(request.action))
        return run(request.action, [told = credited(request, battle().unit(m_selected).id, m_dealer)](
                                       PlayerCommands& all) { return all.begin(told); });
    if (!at<Ending>())
        enter(Ending{endingOf(battle())});
    return true;
}

bool Seat::run(const Action& action, const SeatCommand& command)
{
    complain({});
    // Copies, since both may lie in the stage or the fight that the command replaces.
    Unsaved asked{command, action};
    PlayerCommands all = commands();
    const auto step = asked.command(all);
    if (step) {
        emit wrote();
        follow(asked.action, *step);
        return true;
    }

    const Error& error = asked.cause = step.error();
    if (error.fault == Fault::Refused || error.fault == Fault::Stale) {
        if (at<Unsaved>())
            leave();
        return report(failure(error));
    }
    enter(asked);
    if (error.fault == Fault::Busy)
        m_retry.start();
    emit couldNotWrite(error);
    return true;
}

void Seat::follow(const Action& action, const PlayerCommands::Done& step)
{
    const bool wasInHand =
        holds(step.id) || (at<Idle>() && at<Idle>()->finished && at<Idle>()->finished->id == step.id);
    const bool isMark = isAside(action);
    const Parties parties = partiesTo(battle(), action);
    m_isPicked = m_isPicked && isMark;
    if (const auto unit = parties.target ? parties.target : parties.unit;
        unit && !wasInHand && !(isMark && at<Ordering>()))
        show(*unit);

    if (m_fights.find(step.id)) {
        if (!holds(step.id))
            enter(Answering{step.id});
        showAskedUnit();
    } else if (isMark && !at<Idle>() && !at<Unsaved>() && !(at<Ordering>() && at<Ordering>()->order.isByHand)) {
        if (auto* answering = std::get_if<Answering>(&m_stage)) {
            answering->marks = std::max(0, answering->marks + (step.entry ? 1 : -1));
            emit stageEdited();
        }
    } else {
        showFinished(step.id);
    }
}

void Seat::showFinished(ActionId id)
{
    const History& history = session().history();
    const auto place = history.placeOf(id);
    const Idle idle{place && hasResultToShow(*history.entries()[*place]) ? history.entries()[*place] : nullptr};
    // Most marks by hand leave everything as it was.
    if (!at<Idle>() || at<Idle>()->finished != idle.finished)
        enter(idle);
}

void Seat::showAskedUnit()
{
    const FormRow* asked = fight() ? fight()->asked() : nullptr;
    if (const auto* box = asked ? std::get_if<BoxPrompt>(&asked->prompt) : nullptr)
        show(box->unit);
}

const WorkedFight* Seat::fight() const
{
    return at<Answering>() ? m_fights.find(at<Answering>()->id) : nullptr;
}

const FormRow* Seat::currentRow() const
{
    if (!fight())
        return nullptr;
    const auto& key = at<Answering>()->row;
    const FormRow* row = key ? fight()->row(*key) : nullptr;
    return row && row->takesAnswer() ? row : fight()->asked();
}

void Seat::resume(ActionId id)
{
    if (isBlocked() || holds(id) || !m_fights.find(id))
        return;
    m_isPicked = false;
    enter(Answering{id});
    if (const Parties parties = partiesTo(battle(), fight()->draft.action); parties.unit)
        show(parties.target.value_or(*parties.unit));
    showAskedUnit();
}

void Seat::bringBack(ActionId id)
{
    if (!isBlocked() && report(done(commands().bringBack(id))))
        resume(id);
}

void Seat::adopt(const Unsaved& unsaved)
{
    run(unsaved.action, unsaved.command);
}

void Seat::moveTo(const QuestionKey& row)
{
    if (!fight() || (currentRow() && currentRow()->key == row))
        return;
    std::get<Answering>(m_stage).row = row;
    emit stageEdited();
}

void Seat::moveBy(int rows)
{
    if (!fight())
        return;
    const std::vector<FormRow>& all = fight()->rows;
    for (auto place = (currentRow() ? currentRow() - all.data() : std::ssize(all)) + rows;
         place >= 0 && place < std::ssize(all); place += rows) {
        if (all[place].takesAnswer()) {
            moveTo(all[place].key);
            return;
        }
    }
}

bool Seat::answer(const QuestionKey& row, const std::variant<Answer, QString, PlayerCommands::ByApp>& value)
{
    if (!fight())
        return false;
    const ActionId id = fight()->draft.id;
    const NamedAnswer* there = fight()->draft.answerTo(row);
    const PlayerCommands::Given given{row, value, there ? there->id : AnswerId::None};
    if (!run(fight()->draft.action, [=](PlayerCommands& all) { return all.answer(id, given); }))
        return false;
    if (holds(id)) {
        m_stage = Answering{id, rowAfter(*fight(), given.row)};
        emit stageEdited();
    }
    return true;
}

void Seat::leaveToApp()
{
    if (const FormRow* row = currentRow())
        answer(row->key, PlayerCommands::ByApp());
}

void Seat::stepBack()
{
    if (!canStepBack())
        return;
    const ActionId id = fight()->draft.id;
    const NamedAnswer last = *fight()->lastAnswerBy(0, m_fights.habits());
    if (run(fight()->draft.action, [=](PlayerCommands& all) { return all.takeBack(id, last.id); }) && holds(id)) {
        m_stage = Answering{id, last.question};
        emit stageEdited();
    }
}

void Seat::abandon()
{
    const ActionId id = fight() ? fight()->draft.id : ActionId::None;
    if (fight() && report(done(commands().abandon(id))))
        complain({});
}

void Seat::change(ActionId action)
{
    if (isBlocked() || !report(done(commands().change(action))))
        return;
    resume(action);
    if (canStepBack())
        moveTo(fight()->lastAnswerBy(0, m_fights.habits())->question);
}

void Seat::goBackTo(const FightDraft& earlier)
{
    if (run(earlier.action, [earlier](PlayerCommands& all) { return all.goBackTo(earlier); }) && fight()) {
        m_stage = Answering{fight()->draft.id};
        emit stageEdited();
    }
}

void Seat::followFight(ActionId id)
{
    if (holds(id))
        emit stageEdited();
}

void Seat::loseFight(ActionId id)
{
    const bool wasInHand = holds(id);
    // An action that was being changed is still in the log, and its result comes back.
    if (wasInHand)
        showFinished(id);
    const auto closed = m_fights.closed().find(id);
    if (closed != m_fights.closed().end() && (closed->second.reason || wasInHand))
        complain(closingText(m_language, battle(), closed->second));
}

} // namespace battlesheet
