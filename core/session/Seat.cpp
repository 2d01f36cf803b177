#include "session/Seat.h"

#include "battle/Parties.h"
#include "session/PlayPreferences.h"

namespace battlesheet {

// A seat's stages, and how they follow the battle. SeatAiming.cpp has the stages before the dice, and
// SeatAnswering.cpp those from the dice on.

Seat::Seat(OpenExchanges& exchanges, QObject* parent)
    : QObject(parent), m_exchanges(exchanges), m_selected(battle().unitsOf(battle().activeSide()).at(0))
{
    connect(&session(), &Session::changed, this, &Seat::followBattle);
    connect(&exchanges, &OpenExchanges::changed, this, &Seat::followExchange);
    connect(&exchanges, &OpenExchanges::dropped, this, &Seat::loseExchange);
    connect(&exchanges, &OpenExchanges::finished, this, [this](ExchangeId id) {
        if (holds(id))
            showFinished(std::nullopt);
    });

    m_retry.setSingleShot(true);
    m_retry.setInterval(400);
    connect(&m_retry, &QTimer::timeout, this, &Seat::confirm);
}

UnitIndex Seat::actor() const
{
    return at<Aiming>() || at<Preparing>() ? involved().front() : m_selected;
}

std::vector<UnitIndex> Seat::involved() const
{
    using Units = std::vector<UnitIndex>;
    const auto unitsOf = [this](const Action& action) { return partiesTo(battle(), action).units(); };
    return std::visit(Overloaded{
                          [&](const Idle& it) { return it.finished ? unitsOf(it.finished->entry->action) : Units(); },
                          [&](const Aiming& it) { return Units{battle().find(it.unit).value_or(m_selected)}; },
                          [&](const Preparing& it) { return unitsOf(it.action); },
                          [&](const Answering&) { return exchange() ? unitsOf(exchange()->draft.action) : Units(); },
                          [](const Ending&) { return Units(); },
                          [&](const Unsaved& it) { return unitsOf(it.draft.action); },
                      },
                      m_stage);
}

CommandContext Seat::commandContext() const
{
    return {m_selected, GunMemory::of(battle(), session().history().entries()), takesBareNumber()};
}

void Seat::enter(Stage stage)
{
    m_stage = std::move(stage);
    m_retry.stop();
    complain({});
    emit stageChanged();
}

void Seat::show(UnitIndex unit)
{
    if (std::exchange(m_selected, unit) != unit)
        emit selectionChanged(unit);
}

void Seat::select(UnitIndex unit)
{
    m_isPicked = at<Idle>() != nullptr;
    complain({});
    show(unit);
}

bool Seat::complain(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
    return false;
}

bool Seat::report(const Result<>& outcome)
{
    if (outcome) {
        emit wrote();
        return true;
    }
    emit couldNotWrite(outcome.error());
    return complain(outcome.error().cause);
}

bool Seat::isBlocked()
{
    if (at<Unsaved>())
        complain(m_language.tr("Nothing else can be played until this is saved, or dropped with Escape."));
    return at<Unsaved>() != nullptr;
}

void Seat::confirm()
{
    // A copy, since going ahead ends the stage.
    std::visit(Overloaded{
                   [](const OneOf<Idle, Aiming> auto&) {},
                   [this](const Preparing& it) { it.gap ? complain(it.gap->cause) : play({it.action}); },
                   [this](const Answering& it) {
                       if (!exchange()->asked())
                           advance(it.id, ExchangeDraft(exchange()->draft));
                   },
                   [this](const Ending&) { advance(std::nullopt, {EndHalfBound{}}); },
                   [this](const Unsaved& it) { advance(it.id, it.draft); },
               },
               Stage(m_stage));
}

void Seat::leave()
{
    enter(Idle{});
}

void Seat::cancel()
{
    if (exchange() && exchange()->draft.answers.empty())
        abandon();
    else
        leave();
}

Seat::UndoMeaning Seat::undoMeaning() const
{
    const bool canUndo = !session().history().done().empty();
    if (at<Idle>())
        return canUndo ? UndoMeaning::LastAction : UndoMeaning::Nothing;
    if (at<Answering>() && at<Answering>()->marks > 0 && canUndo)
        return UndoMeaning::LastAction;
    return exchange() && exchange()->steppedBack(m_exchanges.habits()) ? UndoMeaning::LastAnswer : UndoMeaning::Leave;
}

void Seat::undo()
{
    switch (undoMeaning()) {
    case UndoMeaning::Nothing: break;
    case UndoMeaning::LastAnswer: stepBack(); break;
    case UndoMeaning::Leave: exchange() ? abandon() : leave(); break;
    case UndoMeaning::LastAction:
        if (auto* answering = std::get_if<Answering>(&m_stage))
            --answering->marks;
        complain({});
        report(session().undo());
        break;
    }
}

void Seat::redo()
{
    if (isBlocked())
        return;
    complain({});
    report(session().redo());
}

void Seat::followBattle()
{
    const bool isGone = m_selected.value >= battle().unitCount();
    if (isGone) {
        m_selected = {};
        m_isPicked = false;
    }

    const Entries& entries = session().history().entries();
    const auto refusalFor = [this](Verb verb, const UnitId& id, std::optional<UnitIndex> target) {
        const auto unit = battle().find(id);
        return unit ? refusalOf(battle(), verb, *unit, target) : Refusal{Reason::UnknownUnit, id.text};
    };
    std::optional<Refusal> refusal;
    const bool stands =
        std::visit(Overloaded{
                       [&](const Idle& it) {
                           return !it.finished || (it.finished->after < std::ssize(entries) &&
                                                   entries[it.finished->after] == it.finished->entry);
                       },
                       [&](const Aiming& it) { return !(refusal = refusalFor(it.verb, it.unit, std::nullopt)); },
                       [&](const Preparing& it) {
                           const Parties parties = partiesTo(battle(), it.action);
                           return parties.unit && parties.target &&
                                  !(refusal = refusalOf(battle(), it.verb, *parties.unit, parties.target));
                       },
                       [&](const Ending& it) { return it.halfBoundsEnded == battle().halfBoundsEnded(); },
                       [](const OneOf<Answering, Unsaved> auto&) { return true; },
                   },
                   m_stage);

    if (!stands)
        leave();
    if (refusal)
        complain(explain(m_language, *refusal).cause);
    if (isGone)
        emit selectionChanged(m_selected);
}

void Seat::setHabit(SideIndex side, Habit habit)
{
    PlayPreferences preferences = PlayPreferences::of(session().library());
    preferences.habits = m_exchanges.habits();
    preferences.habits.at(side.value) = habit;
    // The habit holds for now even if it cannot be remembered.
    m_exchanges.setHabits(preferences.habits);
    report(preferences.store(session().library()));
    if (const auto* answering = at<Answering>())
        advance(answering->id, ExchangeDraft(exchange()->draft));
}

std::vector<NamedPercentage> Seat::percentages() const
{
    std::vector<NamedPercentage> all = battle().rules().volleys.percentages;
    std::ranges::copy(PlayPreferences::of(session().library()).percentages, std::back_inserter(all));
    return all;
}

bool Seat::namePercentage(const NamedPercentage& percentage)
{
    PlayPreferences preferences = PlayPreferences::of(session().library());
    std::erase_if(preferences.percentages, [&](const NamedPercentage& it) { return it.name == percentage.name; });
    preferences.percentages.push_back(percentage);
    return report(preferences.store(session().library()));
}

} // namespace battlesheet
