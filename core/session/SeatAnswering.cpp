#include "analysis/Account.h"
#include "battle/Answerers.h"
#include "battle/Parties.h"
#include "session/Seat.h"
#include "text/Narration.h"
#include "text/ResultView.h"

#include <algorithm>

namespace battlesheet {

// A seat from the dice on: playing an action, and filling in its form.

namespace {

bool isPaperwork(const Action& action)
{
    const ActionKind kind = kindOf(action);
    return kind == ActionKind::ByHand || kind == ActionKind::Note || kind == ActionKind::Officers ||
           std::holds_alternative<Hold>(action);
}

/// Where the keyboard goes after a row is answered. A choice comes first, since the rows after it depend on it.
std::optional<QuestionKey> rowAfter(const WorkedExchange& exchange, const QuestionKey& answered)
{
    const FormRow* asked = exchange.asked();
    if (!asked || asked->key.kind != QuestionKey::Kind::Throw)
        return std::nullopt;
    const auto next = std::find_if(std::ranges::find(exchange.rows, answered, &FormRow::key), exchange.rows.end(),
                                   std::mem_fn(&FormRow::isBlank));
    return next == exchange.rows.end() || &*next == asked ? std::nullopt : std::optional(next->key);
}

} // namespace

bool Seat::play(const Request& request)
{
    if (isBlocked())
        return false;
    if (!std::holds_alternative<EndHalfBound>(request.action))
        return advance(std::nullopt, {.action = request.action, .early = request.given});
    if (!at<Ending>())
        enter(Ending{battle().halfBoundsEnded()});
    return true;
}

bool Seat::advance(std::optional<ExchangeId> id, const ExchangeDraft& draft)
{
    complain({});
    const auto step = m_exchanges.advance(id, draft, m_language);
    if (!step) {
        const Error& error = step.error();
        if (error.fault == Fault::Refused || error.fault == Fault::Stale) {
            if (at<Unsaved>())
                leave();
            return report(failure(error));
        }
        enter(Unsaved{id, draft, error});
        if (error.fault == Fault::Busy)
            m_retry.start();
        emit couldNotWrite(error);
        return true;
    }
    emit wrote();

    const bool isMark = isPaperwork(draft.action);
    const Parties parties = partiesTo(battle(), draft.action);
    m_isPicked = m_isPicked && isMark;
    if (const auto unit = parties.target ? parties.target : parties.unit;
        unit && !id && !(isMark && (at<Aiming>() || at<Preparing>())))
        show(*unit);

    if (step->id) {
        if (!holds(*step->id))
            enter(Answering{*step->id});
        showAskedUnit();
    } else if (isMark && !id && !at<Idle>() && !at<Unsaved>()) {
        if (auto* answering = std::get_if<Answering>(&m_stage)) {
            ++answering->marks;
            emit stageEdited();
        }
    } else {
        const auto before = step->worked.steppedBack(m_exchanges.habits());
        showFinished(before ? std::optional(before->first) : std::nullopt);
    }
    return true;
}

void Seat::showFinished(std::optional<ExchangeDraft> lastStep)
{
    const History& history = session().history();
    Idle idle;
    if (hasResultToShow(*history.entries().back()))
        idle.finished = {history.entries().back(), history.size() - 1, std::move(lastStep)};
    // Most marks by hand leave everything as it was.
    if (idle.finished || !at<Idle>() || at<Idle>()->finished)
        enter(std::move(idle));
}

void Seat::showAskedUnit()
{
    const FormRow* asked = exchange() ? exchange()->asked() : nullptr;
    if (const auto* box = asked ? std::get_if<BoxPrompt>(&asked->prompt) : nullptr)
        show(box->unit);
}

const WorkedExchange* Seat::exchange() const
{
    return at<Answering>() ? m_exchanges.find(at<Answering>()->id) : nullptr;
}

const FormRow* Seat::currentRow() const
{
    if (!exchange())
        return nullptr;
    const auto& key = at<Answering>()->row;
    const FormRow* row = key ? exchange()->row(*key) : nullptr;
    return row && row->takesAnswer() ? row : exchange()->asked();
}

void Seat::resume(ExchangeId id)
{
    if (isBlocked() || holds(id) || !m_exchanges.find(id))
        return;
    m_isPicked = false;
    enter(Answering{id});
    if (const Parties parties = partiesTo(battle(), exchange()->draft.action); parties.unit)
        show(parties.target.value_or(*parties.unit));
    showAskedUnit();
}

void Seat::bringBack(ExchangeId id)
{
    if (!isBlocked() && report(m_exchanges.bringBack(id, m_language)))
        resume(id);
}

void Seat::adopt(const Unsaved& unsaved)
{
    advance(unsaved.id, unsaved.draft);
}

void Seat::moveTo(const QuestionKey& row)
{
    if (!exchange() || (currentRow() && currentRow()->key == row))
        return;
    std::get<Answering>(m_stage).row = row;
    emit stageEdited();
}

void Seat::moveBy(int rows)
{
    if (!exchange())
        return;
    const std::vector<FormRow>& all = exchange()->rows;
    for (auto place = (currentRow() ? currentRow() - all.data() : std::ssize(all)) + rows;
         place >= 0 && place < std::ssize(all); place += rows) {
        if (all[place].takesAnswer()) {
            moveTo(all[place].key);
            return;
        }
    }
}

bool Seat::answer(const QuestionKey& row, const Answer& answer)
{
    if (!exchange())
        return false;
    // `row` may lie in the exchange, which `advance` replaces.
    const QuestionKey key = row; // NOLINT(performance-unnecessary-copy-initialization)
    const ExchangeId id = at<Answering>()->id;
    const auto draft = exchange()->answered(key, answer);
    if (!draft)
        return complain(explain(m_language, draft.error()).cause);
    if (!advance(id, *draft))
        return false;
    if (holds(id)) {
        m_stage = Answering{id, rowAfter(*exchange(), key)};
        emit stageEdited();
    }
    return true;
}

void Seat::leaveToApp()
{
    const FormRow* row = currentRow();
    if (!row)
        return;
    const Battle& now = exchange()->resolution.battle;
    if (const auto* prompt = std::get_if<ThrowPrompt>(&row->prompt))
        answer(row->key, m_exchanges.appThrowFor(at<Answering>()->id, now, *prompt, row->key));
    else
        answer(row->key, usualChoice(now, row->prompt).value());
}

void Seat::stepBack()
{
    const auto before = exchange() ? exchange()->steppedBack(m_exchanges.habits()) : std::nullopt;
    if (!before)
        return;
    const ExchangeId id = at<Answering>()->id;
    if (advance(id, before->first) && holds(id)) {
        m_stage = Answering{id, before->second};
        emit stageEdited();
    }
}

void Seat::abandon()
{
    if (exchange() && report(m_exchanges.abandon(at<Answering>()->id)))
        complain({});
}

bool Seat::canReopen() const
{
    const auto* idle = at<Idle>();
    const History& history = session().history();
    return idle && idle->finished && idle->finished->lastStep && !history.done().empty() &&
           history.done().back().added == Entries{idle->finished->entry};
}

void Seat::reopen()
{
    if (!canReopen())
        return;
    const ExchangeDraft draft = *at<Idle>()->finished->lastStep;
    if (report(session().undo()))
        advance(std::nullopt, draft);
}

void Seat::goBackTo(const ExchangeDraft& earlier)
{
    reopen();
    if (!exchange())
        return;
    const ExchangeId id = at<Answering>()->id;
    if (advance(id, earlier) && holds(id)) {
        m_stage = Answering{id};
        emit stageEdited();
    }
}

void Seat::followExchange(ExchangeId id)
{
    if (holds(id))
        emit stageEdited();
}

void Seat::loseExchange(ExchangeId id)
{
    const bool wasInHand = holds(id);
    if (wasInHand)
        leave();
    const auto closed = m_exchanges.closed().find(id);
    if (closed != m_exchanges.closed().end() && closed->second.reason) {
        complain(m_language.say("“%1” is closed. %2",
                                actionText(m_language, battle(), closed->second.draft.action, Naming::IdsOnly),
                                explain(m_language, *closed->second.reason).cause));
    } else if (wasInHand) {
        complain(m_language.tr("That fight is no longer open."));
    }
}

} // namespace battlesheet
