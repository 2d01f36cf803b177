#pragma once

#include "battle/Resolve.h"
#include "battle/Verbs.h"
#include "text/ActionForm.h"

namespace battlesheet {

/// Something that a unit can be told to do by a button: an action whose target and fields are still to come.
struct Order {
    enum class Target { None, Enemy, Friend };
    /// When its fields are shown.
    enum class Fields {
        /// Before the target is picked, which then goes ahead. With no target, there are none.
        WhileAiming,
        /// On a form that must be confirmed.
        BeforeDice,
        /// The same, but a side with its own dice may as well add them to the open fight.
        BeforeOrWithDice,
    };

    /// The same for every unit that has this order.
    QString id;
    QString name;
    Action plain;
    Target target = Target::None;
    Fields fields = Fields::WhileAiming;
    /// It only marks the unit's own sheet.
    bool isByHand = false;
};

Order orderFor(const Language& language, const Battle& battle, Verb verb, UnitIndex unit);
/// For a place in the rule set's procedures.
Order orderFor(const Language& language, const Battle& battle, int procedure, UnitIndex unit);
/// All that have a button, whether or not the unit can act just now.
std::vector<Order> ordersOf(const Language& language, const Battle& battle, UnitIndex unit);

/// Why the order cannot be given. With no target, only what is wrong with the unit itself counts.
std::optional<Refusal> refusalOf(const Battle& battle, const Order& order, const UnitId& target = {});
std::optional<Refusal> refusalOf(Tryout& tryout, const Order& order, const UnitId& target = {});
/// The order's action on this target, with what is remembered of earlier play filled in.
Action aimedAt(const FormContext& context, const Order& order, const UnitId& target);

} // namespace battlesheet
