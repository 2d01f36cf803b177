#include "text/Orders.h"

#include "battle/Resolve.h"
#include "text/CommandWords.h"
#include "text/Names.h"

namespace battlesheet {

namespace {

Action withTarget(Action action, const UnitId& target)
{
    std::visit(Overloaded{
                   [&](Charge& it) { it.melee.target = target; },
                   [&](auto& it) {
                       if constexpr (requires { it.target; })
                           it.target = target;
                   },
               },
               action);
    return action;
}

} // namespace

Order orderFor(const Language& language, const Battle& battle, Verb verb, UnitIndex unit)
{
    Order order{verbWords().at(qToUnderlying(verb)), verbName(language, verb), actionFor(battle, verb, unit)};
    order.target = takesTarget(verb) ? Order::Target::Enemy : Order::Target::None;
    order.isByHand = verb == Verb::Hit;
    if (verb == Verb::Charge || verb == Verb::Melee)
        order.fields = Order::Fields::BeforeOrWithDice;
    else if (verb == Verb::Bombard || verb == Verb::Volley || verb == Verb::Hit)
        order.fields = Order::Fields::BeforeDice;
    return order;
}

Order orderFor(const Language& language, const Battle& battle, int procedure, UnitIndex unit)
{
    const Procedure& steps = battle.rules().procedures.at(procedure);
    Act plain = actFor(battle, procedure, unit);
    Order order{"act " + display(steps.id), language.shippedName(steps.name)};
    if (steps.target) {
        plain.target = UnitId();
        order.target = steps.target == Aim::Enemy ? Order::Target::Enemy : Order::Target::Friend;
    } else if (steps.weapon || !steps.asks.empty()) {
        order.fields = Order::Fields::BeforeDice;
    }
    order.plain = plain;
    return order;
}

std::vector<Order> ordersOf(const Language& language, const Battle& battle, UnitIndex unit)
{
    std::vector<Order> orders;
    for (const Verb verb : verbsOf(battle, unit)) {
        // The test to move is its troop's.
        if (verb != Verb::Move)
            orders.push_back(orderFor(language, battle, verb, unit));
    }
    for (int place = 0; place < std::ssize(battle.rules().procedures); ++place) {
        if (battle.rules().procedures[place].offered)
            orders.push_back(orderFor(language, battle, place, unit));
    }
    if (isPlayed(Verb::Hit, battle.rules()))
        orders.push_back(orderFor(language, battle, Verb::Hit, unit));
    const Unit& named = battle.unit(unit);
    orders.push_back({.id = "note",
                      .name = language.tr("Note"),
                      .plain = EditUnit{.unit = named.id, .note = named.note},
                      .fields = Order::Fields::BeforeDice,
                      .isByHand = true});
    orders.push_back({.id = "remove",
                      .name = language.tr("Remove"),
                      .plain = Remove{named.id, removalReasons(battle.rules()).front()},
                      .fields = Order::Fields::BeforeDice,
                      .isByHand = true});
    orders.push_back({.id = "bring-back",
                      .name = language.tr("Bring back"),
                      .plain = Remove{.unit = named.id, .on = false},
                      .isByHand = true});
    return orders;
}

std::optional<Refusal> refusalOf(Tryout& tryout, const Order& order, const UnitId& target)
{
    // Any unit can have a note, and to try one would copy the whole order of battle.
    if (std::holds_alternative<EditUnit>(order.plain))
        return std::nullopt;
    // The plain action is also refused for what has yet to be filled in.
    const auto refusal = tryout.refusalOf(target.text.empty() ? order.plain : withTarget(order.plain, target));
    // What goes wrong in a procedure's step has no key, and may depend on the weapon or on what it is told.
    const auto isToBeTold = [&](const std::string& key) {
        return key == "posture" || (std::holds_alternative<Act>(order.plain) && key != "unit" && key != "target");
    };
    const bool isUnfilled = refusal && (isToBeTold(refusal->key) || (refusal->key == "target" && target.text.empty()));
    return isUnfilled ? std::nullopt : refusal;
}

std::optional<Refusal> refusalOf(const Battle& battle, const Order& order, const UnitId& target)
{
    Tryout tryout(battle);
    return refusalOf(tryout, order, target);
}

Action aimedAt(const FormContext& context, const Order& order, const UnitId& target)
{
    Action action = target.text.empty() ? order.plain : withTarget(order.plain, target);
    if (auto* volley = std::get_if<Volley>(&action))
        volley->percent = context.memory.percent;
    if (auto* shot = std::get_if<Bombard>(&action)) {
        const auto battery = context.battle.find(shot->unit);
        if (const auto enemy = context.battle.find(target); battery && enemy)
            *shot = context.memory.guns.shotFor(context.battle, *battery, *enemy);
    }
    return action;
}

} // namespace battlesheet
