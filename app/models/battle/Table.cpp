#include "models/battle/Table.h"

#include "formats/RuleSetJson.h"
#include "text/Tr.h"
#include "text/TypedNumbers.h"

#include <QScopedValueRollback>

namespace battlesheet {

void fields(Fields& object, Habit& habit)
{
    object.may("ownDice", habit.ownDice);
    object.may("ownChoices", habit.ownChoices);
}

namespace {

/// What the library remembers of how this group plays.
struct Customs {
    Habits habits;
    std::vector<NamedPercentage> percentages;
};

void fields(Fields& object, Customs& customs)
{
    object.may("habits", customs.habits);
    object.may("percentages", customs.percentages);
}

Customs customsIn(Library& library)
{
    return fromJson<Customs>(library.preference("table")).value_or(Customs());
}

std::vector<UnitIndex> unitsIn(const Battle& battle, const Action& action)
{
    std::vector<UnitIndex> units;
    const auto collect = [&](const auto& it) {
        if constexpr (requires { it.target; })
            units = {battle.find(it.unit).value_or(UnitIndex{}), battle.find(it.target).value_or(UnitIndex{})};
        else if constexpr (requires { battle.find(it.unit); })
            units = {battle.find(it.unit).value_or(UnitIndex{})};
    };
    std::visit(Overloaded{[&](const Charge& it) { collect(it.melee); }, collect}, action);
    return units;
}

/// A mark by hand shows itself on the sheet, and needs no account in the panel.
bool needsTelling(const Entry& entry)
{
    return !entry.answers.empty() || !effectsOf<Volleyed>(entry.effects).empty() ||
           !effectsOf<Hit>(entry.effects).empty() || !effectsOf<UnitDestroyed>(entry.effects).empty() ||
           !effectsOf<Decided>(entry.effects).empty();
}

} // namespace

Table::Table(Workspace& workspace, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_session(*workspace.session()),
      m_model(battle()),
      m_habits(customsIn(workspace.library()).habits),
      m_selected(battle().unitsOf(battle().activeSide()).at(0))
{
    for (const auto& entry : m_session.history().entries()) {
        if (const auto* shot = std::get_if<Bombard>(&entry->action))
            m_guns.remember(battle(), *shot);
    }
    connect(&m_session, &Session::changed, this, &Table::onSessionChanged);
    m_retry.setSingleShot(true);
    m_retry.setInterval(400);
    connect(&m_retry, &QTimer::timeout, this, &Table::saveAgain);

    if (auto unsaved = workspace.takeUnsaved(); unsaved && unsaved->battle() == battle())
        start(std::move(*unsaved));
    else if (unsaved)
        m_problem = Tr::tr("The action that was not saved is dropped, since this battle is not as it was then.");
}

Table::~Table()
{
    if (m_stage == Stage::Unsaved)
        m_workspace.holdUnsaved(m_session.id(), std::move(*m_draft));
}

void Table::onSessionChanged()
{
    if (m_selected && m_selected->value >= battle().unitCount())
        m_selected = UnitIndex{};
    if (!m_writing) {
        // What was in hand was worked out on a battle that is no more.
        const bool interrupted = m_stage != Stage::Idle;
        reset();
        if (interrupted)
            m_problem = Tr::tr("Another window has just changed this battle. Look at it, then try again.");
    }
    m_model.setBattle(battle());
    if (!m_writing)
        emit changed();
}

void Table::setHabit(SideIndex side, Habit habit)
{
    m_habits.at(side.value) = habit;
    Customs customs = customsIn(m_workspace.library());
    customs.habits = m_habits;
    // The habit holds for now even if it cannot be remembered, and the workspace says so.
    std::ignore = m_workspace.trackWrite(m_workspace.library().setPreference("table", toJson(customs)));
    if (m_stage == Stage::Asking) {
        m_draft->setHabits(m_habits);
        advance();
    } else {
        emit changed();
    }
}

std::vector<NamedPercentage> Table::percentages() const
{
    std::vector<NamedPercentage> all = battle().rules().volleys.percentages;
    std::ranges::copy(customsIn(m_workspace.library()).percentages, std::back_inserter(all));
    return all;
}

Result<> Table::namePercentage(const NamedPercentage& percentage)
{
    Customs customs = customsIn(m_workspace.library());
    std::erase_if(customs.percentages, [&](const NamedPercentage& it) { return it.name == percentage.name; });
    customs.percentages.push_back(percentage);
    return fromJson<NamedPercentage>(toJson(percentage)).and_then([&](const NamedPercentage&) {
        return m_workspace.trackWrite(m_workspace.library().setPreference("table", toJson(customs)));
    });
}

void Table::reset()
{
    m_stage = Stage::Idle;
    m_involved.clear();
    m_fireModifiers = Modifiers();
    m_draft.reset();
    m_outcome.reset();
    m_problem.clear();
    m_retry.stop();
}

void Table::abandon()
{
    reset();
    emit changed();
}

bool Table::complain(const QString& problem)
{
    m_problem = problem;
    emit changed();
    return false;
}

bool Table::isBusy()
{
    if (m_stage == Stage::Asking)
        complain(Tr::tr("Finish this action first, or abandon it with Escape."));
    return m_stage == Stage::Asking || m_stage == Stage::Unsaved;
}

void Table::select(UnitIndex unit)
{
    m_selected = unit;
    if (m_stage != Stage::Unsaved)
        m_problem.clear();
    emit changed();
}

bool Table::takesSupporters() const
{
    return m_stage == Stage::Preparing && m_verb == Verb::Charge && battle().rules().plays.morale;
}

void Table::pickSupporter(UnitIndex unit)
{
    if (std::ranges::count(m_involved, unit) > 0)
        return;
    Melee melee{battle().unit(m_involved.front()).id, battle().unit(m_involved.back()).id};
    const bool forAttacker = battle().sideOf(unit) == battle().sideOf(m_involved.front());
    (forAttacker ? melee.attackerSupport : melee.defenderSupport) = battle().unit(unit).id;
    const auto refusal = battlesheet::refusalOf(battle(), melee);
    if (!refusal)
        emit supporterPicked(unit);
    complain(refusal ? explain(*refusal).cause : QString());
}

void Table::pick(UnitIndex unit)
{
    if (takesSupporters()) {
        pickSupporter(unit);
        return;
    }
    const bool wantsTarget = m_stage == Stage::Aiming || m_stage == Stage::Preparing;
    if (wantsTarget && battle().sideOf(unit) == battle().sideOf(m_involved.front())) {
        // A friend is no target: the player has thought better of it.
        reset();
    } else if (wantsTarget) {
        const UnitIndex actor = m_involved.front();
        const auto refusal = battlesheet::refusalOf(battle(), actionFor(m_verb, actor, battle().unit(unit).id));
        if (refusal && refusal->key == "target") {
            complain(explain(*refusal).cause);
            return;
        }
        if (m_verb == Verb::Fire) {
            const auto shot = shotAt(unit);
            shot ? play({*shot}) : complain(shot.error().cause);
            return;
        }
        m_stage = Stage::Preparing;
        m_involved = {actor, unit};
    }
    select(unit);
}

void Table::clickBox(UnitIndex unit, Box box)
{
    const UnitId& id = battle().unit(unit).id;
    if (const auto* asked = prompt<BoxPrompt>(); asked && asked->unit == unit)
        answer(BoxChoice{id, box});
    else if (battle().state(unit).sheet.isCrossed(box))
        play({Restore{id, box}});
    else
        play({Cross{id, box}});
}

Action Table::actionFor(Verb verb, UnitIndex unit, const UnitId& target) const
{
    const UnitId& id = battle().unit(unit).id;
    switch (verb) {
    case Verb::Move: return Move{battle().troop(battle().unit(unit).troop).id};
    case Verb::Fire: return Fire{id, target};
    case Verb::Bombard: return Bombard{id, target};
    case Verb::Volley: return Volley{id, target};
    case Verb::Charge: return Charge{{id, target}};
    case Verb::Morale: return TestMorale{id};
    case Verb::Rally: break;
    }
    return Rally{id};
}

std::optional<Refusal> Table::refusalOf(Verb verb) const
{
    // With no target named, a unit that could act is refused only for that.
    const auto refusal = battlesheet::refusalOf(battle(), actionFor(verb, m_selected.value_or(UnitIndex{}), {}));
    return refusal && refusal->key == "target" ? std::nullopt : refusal;
}

void Table::begin(Verb verb)
{
    if (isBusy() || !m_selected || (m_stage == Stage::Preparing && verb == m_verb))
        return;
    // Once a target is picked it is the one on show, but the verb is still for the unit that acts.
    if (m_stage != Stage::Idle)
        m_selected = m_involved.front();
    if (const auto refusal = refusalOf(verb)) {
        complain(explain(*refusal).cause);
    } else if (verb == Verb::Move || verb == Verb::Morale || verb == Verb::Rally) {
        play({actionFor(verb, *m_selected, {})});
    } else {
        reset();
        m_stage = Stage::Aiming;
        m_verb = verb;
        m_involved = {*m_selected};
        emit changed();
    }
}

void Table::setFireModifiers(Result<Modifiers> modifiers)
{
    m_fireModifiers = std::move(modifiers);
}

Result<Fire> Table::shotAt(UnitIndex target) const
{
    return m_fireModifiers.map([&](const Modifiers& modifiers) {
        return Fire{battle().unit(m_involved.front()).id, battle().unit(target).id, modifiers};
    });
}

bool Table::play(const Request& request)
{
    if (isBusy())
        return false;
    Draft draft(battle(), m_session.seed(), m_habits, request);
    if (const auto& refusal = draft.resolution().refusal)
        return complain(explain(*refusal).cause);

    start(std::move(draft));
    return m_problem.isEmpty() || m_stage == Stage::Unsaved;
}

void Table::start(Draft draft)
{
    reset();
    m_draft = std::move(draft);
    m_involved = unitsIn(battle(), m_draft->action());
    if (!m_involved.empty())
        m_selected = m_involved.back();
    advance();
}

bool Table::answer(const Answer& answer)
{
    if (m_stage != Stage::Asking)
        return false;
    if (const auto refusal = m_draft->answer(answer))
        return complain(explain(*refusal).cause);
    advance();
    return true;
}

bool Table::answerTyped(const QString& text)
{
    const auto* asked = prompt<ThrowPrompt>();
    if (!asked || text.trimmed().isEmpty()) {
        leaveToApp();
        return true;
    }
    const auto roll = asked->dice.isPercentage() ? typedPercentageThrow(asked->name, text) : typedAverageThrow(text);
    return roll ? answer(*roll) : complain(roll.error().cause);
}

void Table::leaveToApp()
{
    if (m_stage != Stage::Asking)
        return;
    m_draft->leaveToApp();
    advance();
}

void Table::saveAgain()
{
    if (m_stage == Stage::Unsaved)
        advance();
}

void Table::advance()
{
    m_problem.clear();
    if (m_draft->resolution().prompt) {
        m_stage = Stage::Asking;
        if (const auto* asked = prompt<BoxPrompt>())
            m_selected = asked->unit;
        emit changed();
        return;
    }

    const Result<> stored = [this] {
        const QScopedValueRollback writing(m_writing, true);
        return m_workspace.trackWrite(m_session.commit(m_draft->action(), m_draft->resolution()));
    }();
    if (stored) {
        const auto entry = m_session.history().entries().back();
        const std::vector<UnitIndex> involved = m_involved;
        if (const auto* shot = std::get_if<Bombard>(&entry->action))
            m_guns.remember(battle(), *shot);
        reset();
        if (needsTelling(*entry)) {
            m_outcome = entry;
            m_involved = involved;
        }
        emit changed();
        return;
    }

    const Fault fault = stored.error().fault;
    if (fault == Fault::Refused || fault == Fault::Stale)
        reset();
    else
        m_stage = Stage::Unsaved;
    if (fault == Fault::Busy)
        m_retry.start();
    complain(stored.error().cause);
}

void Table::store(Result<> (Session::*step)())
{
    // With an action in hand, the first thing to take back is that.
    const bool inHand = m_stage != Stage::Idle;
    reset();
    if (!inHand) {
        const QScopedValueRollback writing(m_writing, true);
        if (const auto stored = m_workspace.trackWrite((m_session.*step)()); !stored)
            m_problem = stored.error().cause;
    }
    emit changed();
}

void Table::undo()
{
    store(&Session::undo);
}

void Table::redo()
{
    store(&Session::redo);
}

} // namespace battlesheet
