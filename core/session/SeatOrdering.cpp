#include "session/PlayPreferences.h"
#include "session/Seat.h"

// A seat before the dice: picking a unit, an order, a target and what else the action needs.

namespace battlesheet {

FormContext Seat::formContext() const
{
    return {
        m_language, battle(),
        FormMemory::of(battle(), session().history().entries(), PlayPreferences::of(session().library()).percentages)};
}

ActionForm Seat::formFor(const Ordering& ordering) const
{
    const FormContext context = formContext();
    ActionForm form = formOf(context, battlesheet::aimedAt(context, ordering.order, ordering.target),
                             FormUse::Preparing, ordering.filled);
    if (ordering.wantsTarget() && ordering.order.fields != Order::Fields::WhileAiming)
        return {.action = form.action};
    return form;
}

void Seat::begin(const Order& order)
{
    if (isBlocked() || (at<Ordering>() && at<Ordering>()->order.id == order.id))
        return;
    const UnitIndex unit = actor();
    if (const auto refusal = refusalOf(battle(), order)) {
        complain(explain(m_language, *refusal).cause);
    } else if (order.target == Order::Target::None && order.fields == Order::Fields::WhileAiming) {
        play({order.plain});
    } else {
        m_isPicked = false;
        show(unit);
        Ordering ordering{order, battle().unit(unit).id};
        ordering.form = formFor(ordering);
        enter(std::move(ordering));
    }
}

void Seat::reviewOrder()
{
    auto& ordering = std::get<Ordering>(m_stage);
    if (const auto refusal = refusalOf(battle(), ordering.order, ordering.target)) {
        leave();
        complain(explain(m_language, *refusal).cause);
        return;
    }
    ordering.form = formFor(ordering);
    emit stageEdited();
}

std::vector<FormField> Seat::fields() const
{
    if (!fight() || !takesAdditions(fight()->draft))
        return at<Ordering>() ? at<Ordering>()->form.fields : std::vector<FormField>();
    const Battle then = m_fights.battleFor(fight()->draft);
    return formOf({m_language, then, formContext().memory}, fight()->draft.action, FormUse::Adding).fields;
}

void Seat::fill(const QString& key, const QStringList& values)
{
    if (auto* ordering = std::get_if<Ordering>(&m_stage)) {
        ordering->filled[key] = values;
        complain({});
        reviewOrder();
    } else if (fight()) {
        const Filling filled{{key, values}};
        // What was refused must not stay on the form as though it counted.
        if (!run(fight()->draft.action,
                 [id = fight()->draft.id, filled](PlayerCommands& all) { return all.addTo(id, filled); }))
            emit stageEdited();
    }
}

Result<Action> Seat::aimedAt(UnitIndex target) const
{
    Ordering ordering = *at<Ordering>();
    ordering.target = battle().unit(target).id;
    if (const auto refusal = refusalOf(battle(), ordering.order, ordering.target))
        return failure(explain(m_language, *refusal));
    return formFor(ordering).action;
}

void Seat::pick(UnitIndex unit)
{
    const auto* ordering = at<Ordering>();
    if (!ordering) {
        select(unit);
    } else if (ordering->wantsTarget() ||
               (ordering->order.fields == Order::Fields::BeforeDice && ordering->order.target != Order::Target::None)) {
        pickTarget(*ordering, unit);
    } else if (const UnitId& id = battle().unit(unit).id; id != ordering->unit && id != ordering->target) {
        // Another pair wants the laptop. What has been set up so far waits among the open fights.
        if (ordering->order.fields == Order::Fields::BeforeOrWithDice) {
            if (!ordering->form.action)
                complain(ordering->form.action.error().cause);
            if (!ordering->form.action || !report(done(commands().putAside(*ordering->form.action))))
                return;
        }
        leave();
        select(unit);
    }
}

void Seat::pickTarget(Ordering ordering, UnitIndex target)
{
    // The second half of a double click must not wipe the form.
    if (std::exchange(ordering.target, battle().unit(target).id) == battle().unit(target).id)
        return;
    if (const auto refusal = refusalOf(battle(), ordering.order, ordering.target)) {
        complain(explain(m_language, *refusal).cause + u' ' + m_language.tr("Click another target, or press Escape."));
    } else if (ordering.order.fields == Order::Fields::WhileAiming) {
        const Result<Action> action = formFor(ordering).action;
        action ? play({*action}) : complain(action.error().cause);
    } else {
        show(target);
        ordering.filled.clear();
        ordering.form = formFor(ordering);
        enter(std::move(ordering));
    }
}

void Seat::offer(UnitIndex unit)
{
    const QString id = display(battle().unit(unit).id);
    for (const FormField& field : fields()) {
        if (field.kind == FormField::Kind::Choice && std::ranges::count(field.options, id, &FormOption::id) > 0) {
            fill(field.key, {field.values.contains(id) ? QString() : id});
            return;
        }
    }
    complain(m_language.say("%1 cannot be added here.", id));
}

void Seat::pickBox(UnitIndex unit, Box box)
{
    const UnitId id = battle().unit(unit).id;
    const FormRow* asked = fight() ? fight()->asked() : nullptr;
    const bool crosses = !battle().state(unit).sheet.isCrossed(box);
    if (const auto* prompt = asked ? std::get_if<BoxPrompt>(&asked->prompt) : nullptr; prompt && prompt->unit == unit)
        answer(asked->key, Answer(BoxChoice{id, box}));
    else if (!isBlocked())
        run(crosses ? Action(Cross{id, box}) : Action(Restore{id, box}),
            [=](PlayerCommands& all) { return all.markBox(id, box, crosses); });
}

} // namespace battlesheet
