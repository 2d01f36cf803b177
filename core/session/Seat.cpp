#include "session/Seat.h"

#include "battle/Parties.h"
#include "session/PlayPreferences.h"

namespace battlesheet {

// A seat's stages, and how they follow the battle. SeatOrdering.cpp has the stages before the dice, and
// SeatAnswering.cpp those from the dice on.

Seat::Seat(OpenFights& fights, QObject* parent)
    : QObject(parent), m_fights(fights), m_selected(battle().unitsOf(battle().activeSide()).at(0))
{
    connect(&session(), &Session::changed, this, &Seat::followBattle);
    connect(&fights, &OpenFights::changed, this, &Seat::followFight);
    connect(&fights, &OpenFights::dropped, this, &Seat::loseFight);
    connect(&fights, &OpenFights::finished, this, [this](ActionId id) {
        if (holds(id))
            showFinished(id);
    });

    m_retry.setSingleShot(true);
    m_retry.setInterval(400);
    connect(&m_retry, &QTimer::timeout, this, &Seat::confirm);
}

UnitIndex Seat::actor() const
{
    return at<Ordering>() ? battle().find(at<Ordering>()->unit).value_or(m_selected) : m_selected;
}

std::vector<UnitIndex> Seat::involved() const
{
    using Units = std::vector<UnitIndex>;
    const auto unitsOf = [this](const Action& action) { return partiesTo(battle(), action).units(); };
    return std::visit(Overloaded{
                          [&](const Idle& it) { return it.finished ? unitsOf(it.finished->action) : Units(); },
                          [&](const Ordering& it) {
                              const auto target = battle().find(it.target);
                              return it.form.action && target ? unitsOf(*it.form.action)
                                     : target                 ? Units{actor(), *target}
                                                              : Units{actor()};
                          },
                          [&](const Answering&) { return fight() ? unitsOf(fight()->draft.action) : Units(); },
                          [](const Ending&) { return Units(); },
                          [&](const Unsaved& it) { return unitsOf(it.action); },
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
    if (std::exchange(m_selected, unit) == unit)
        return;
    m_dealer.reset();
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
    std::visit(
        Overloaded{
            [](const Idle&) {},
            [this](const Ordering& it) {
                if (!it.wantsTarget())
                    it.form.action ? play({*it.form.action}) : complain(it.form.action.error().cause);
            },
            [this](const Answering& it) {
                run(fight()->draft.action, [it](PlayerCommands& all) { return all.answerByName(it.id, {}); });
            },
            [this](const Ending& it) { run(it.action, [it](PlayerCommands& all) { return all.begin({it.action}); }); },
            [this](const Unsaved& it) { run(it.action, it.command); },
        },
        Stage(m_stage));
}

void Seat::leave()
{
    enter(Idle{});
}

void Seat::cancel()
{
    if (fight() && (fight()->draft.changedBy ? fight()->draft.changedBy->seat == 0
                                             : fight()->draft.answers.empty() && !fight()->draft.by))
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
    return canStepBack() ? UndoMeaning::LastAnswer : UndoMeaning::Leave;
}

void Seat::undo()
{
    switch (undoMeaning()) {
    case UndoMeaning::Nothing: break;
    case UndoMeaning::LastAnswer: stepBack(); break;
    case UndoMeaning::Leave: fight() ? abandon() : leave(); break;
    case UndoMeaning::LastAction:
        if (auto* answering = std::get_if<Answering>(&m_stage))
            --answering->marks;
        complain({});
        report(done(commands().undo()));
        break;
    }
}

void Seat::redo()
{
    if (isBlocked())
        return;
    complain({});
    report(done(commands().redo()));
}

void Seat::followBattle()
{
    const bool isGone = m_selected.value >= battle().unitCount();
    if (isGone) {
        m_selected = {};
        m_isPicked = false;
    }

    if (const auto* idle = at<Idle>(); idle && idle->finished)
        showFinished(idle->finished->id);
    else if (at<Ordering>())
        reviewOrder();
    else if (at<Ending>() && refusalOf(battle(), at<Ending>()->action))
        leave();
    if (isGone)
        emit selectionChanged(m_selected);
}

void Seat::setHabit(SideIndex side, Habit habit)
{
    report(done(commands().setHabit(side, habit)));
    if (at<Answering>())
        confirm();
}

bool Seat::namePercentage(const NamedPercentage& percentage)
{
    PlayPreferences preferences = PlayPreferences::of(session().library());
    std::erase_if(preferences.percentages, [&](const NamedPercentage& it) { return it.name == percentage.name; });
    preferences.percentages.push_back(percentage);
    const bool isStored = report(preferences.store(session().library()));
    if (at<Ordering>())
        reviewOrder();
    return isStored;
}

} // namespace battlesheet
