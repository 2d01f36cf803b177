#include "battle/Parties.h"
#include "rules/Features.h"
#include "session/Seat.h"

namespace battlesheet {

// A seat before the dice: picking a unit, a verb, a target and what else the action needs.

namespace {

Melee* meleeIn(Action& action)
{
    auto* charge = std::get_if<Charge>(&action);
    return charge ? &charge->melee : std::get_if<Melee>(&action);
}

} // namespace

void Seat::begin(Verb verb)
{
    if (isBlocked() || (at<Aiming>() && at<Aiming>()->verb == verb) ||
        (at<Preparing>() && at<Preparing>()->verb == verb))
        return;
    const UnitIndex unit = actor();
    if (const auto refusal = refusalOf(battle(), verb, unit)) {
        complain(explain(m_language, *refusal).cause);
    } else if (takesTarget(verb)) {
        m_isPicked = false;
        show(unit);
        enter(Aiming{verb, battle().unit(unit).id});
    } else {
        play({actionFor(battle(), verb, unit)});
    }
}

void Seat::setModifiers(Result<Modifiers> modifiers)
{
    if (auto* aiming = std::get_if<Aiming>(&m_stage)) {
        aiming->modifiers = std::move(modifiers);
        emit stageEdited();
    }
}

Result<Action> Seat::aimedAt(UnitIndex target) const
{
    const auto* aiming = at<Aiming>();
    const Verb verb = aiming ? aiming->verb : at<Preparing>() ? at<Preparing>()->verb : Verb::Fire;
    if (const auto refusal = refusalOf(battle(), verb, actor(), target))
        return failure(explain(m_language, *refusal));
    if (verb == Verb::Bombard)
        return commandContext().guns.shotFor(battle(), actor(), target);

    Action action = actionFor(battle(), verb, actor(), target);
    if (auto* shot = std::get_if<Fire>(&action); shot && aiming) {
        if (!aiming->modifiers)
            return failure(aiming->modifiers.error());
        shot->modifiers = *aiming->modifiers;
    }
    return action;
}

bool Seat::takesSupporters() const
{
    const auto* preparing = at<Preparing>();
    return preparing && (preparing->verb == Verb::Charge || preparing->verb == Verb::Melee) &&
           hasFeature(battle().rules(), Feature::Support);
}

void Seat::pick(UnitIndex unit)
{
    auto* preparing = std::get_if<Preparing>(&m_stage);
    if (takesSupporters())
        pickSupporter(*preparing, unit);
    else if (preparing || at<Aiming>())
        pickTarget(preparing ? preparing->verb : at<Aiming>()->verb, unit);
    else
        select(unit);
}

void Seat::pickTarget(Verb verb, UnitIndex target)
{
    // The second half of a double click must not wipe the form.
    if (at<Preparing>() && involved().at(1) == target)
        return;
    const Result<Action> action = aimedAt(target);
    if (!action) {
        complain(action.error().cause + u' ' + m_language.tr("Click another target, or press Escape."));
    } else if (verb == Verb::Fire) {
        play({*action});
    } else {
        show(target);
        const bool needsNumber = verb == Verb::Bombard || verb == Verb::Volley;
        const QString wanted =
            verb == Verb::Bombard ? m_language.tr("What is the range?") : m_language.tr("What is the percentage?");
        enter(Preparing{verb, *action, needsNumber ? std::optional(Error{wanted}) : std::nullopt});
    }
}

void Seat::pickSupporter(Preparing& preparing, UnitIndex unit)
{
    Melee& melee = *meleeIn(preparing.action);
    const UnitId& id = battle().unit(unit).id;
    if (id == melee.unit || id == melee.target)
        return;
    if (const auto refusal = supportRefusal(battle(), melee, unit)) {
        complain(explain(m_language, *refusal).cause);
        return;
    }
    // A second click takes it back.
    auto& supporter = battle().sideOf(unit) == battle().sideOf(actor()) ? melee.attackerSupport : melee.defenderSupport;
    supporter = supporter == id ? std::nullopt : std::optional(id);
    complain({});
    emit stageEdited();
}

void Seat::prepare(const Result<Action>& action)
{
    auto* preparing = std::get_if<Preparing>(&m_stage);
    if (!preparing)
        return;
    if (action)
        preparing->action = *action;
    preparing->gap = action ? std::nullopt : std::optional(action.error());
    emit stageEdited();
}

void Seat::pickBox(UnitIndex unit, Box box)
{
    const UnitId& id = battle().unit(unit).id;
    const FormRow* asked = exchange() ? exchange()->asked() : nullptr;
    if (const auto* prompt = asked ? std::get_if<BoxPrompt>(&asked->prompt) : nullptr; prompt && prompt->unit == unit)
        answer(asked->key, BoxChoice{id, box});
    else if (battle().state(unit).sheet.isCrossed(box))
        play({Restore{id, box}});
    else
        play({Cross{id, box}});
}

} // namespace battlesheet
