#include "analysis/Account.h"

#include "battle/Parties.h"

#include <algorithm>
#include <numeric>

namespace battlesheet {
namespace {

template <class... Kinds>
bool isOneOf(const Action& action)
{
    return (std::holds_alternative<Kinds>(action) || ...);
}

} // namespace

int momentOf(const Entries& entries, int index)
{
    const auto* note = std::get_if<Note>(&entries.at(index)->action);
    return note && note->at ? std::clamp(*note->at, 0, index) : index + 1;
}

std::vector<int> tellingOrder(const Entries& entries)
{
    std::vector<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return momentOf(entries, index); });
    return order;
}

ActionKind kindOf(const Action& action)
{
    if (isOneOf<Move, MoveAll>(action))
        return ActionKind::Move;
    if (isOneOf<Fire, Bombard, Volley>(action))
        return ActionKind::Fire;
    if (isOneOf<Close, Melee, Charge>(action))
        return ActionKind::Melee;
    if (isOneOf<TestMorale, Rally, RallyAll>(action))
        return ActionKind::Morale;
    if (isOneOf<Assign, AdjustOfficers>(action))
        return ActionKind::Officers;
    if (isOneOf<Act>(action))
        return ActionKind::Procedure;
    if (isOneOf<Note, SetPlayer>(action))
        return ActionKind::Note;
    return isOneOf<EndHalfBound, Arrive, Hold, EndBattle>(action) ? ActionKind::Turn : ActionKind::ByHand;
}

bool isMarkedByHand(const Action& action)
{
    const ActionKind kind = kindOf(action);
    return kind == ActionKind::ByHand || kind == ActionKind::Officers;
}

std::vector<UnitIndex> unitsIn(const Battle& battle, const Entry& entry)
{
    std::vector<UnitIndex> units;
    const auto add = [&](std::optional<UnitIndex> unit) {
        if (unit && std::ranges::count(units, *unit) == 0)
            units.push_back(*unit);
    };
    for (const Effect& effect : entry.effects) {
        std::ranges::for_each(mentionsOf(effect).units, add);
        if (const auto* joined = std::get_if<UnitJoined>(&effect))
            add(battle.find(joined->unit.id));
    }
    // A charge that halts leaves no effect on its target.
    add(partiesTo(battle, entry.action).target);
    return units;
}

bool LogFilter::passes(const Battle& battle, const Entry& entry) const
{
    if (kind && kindOf(entry.action) != kind)
        return false;
    if (!unit && !troop)
        return true;

    const std::vector<UnitIndex> units = unitsIn(battle, entry);
    const auto isInTroop = [&](UnitIndex each) { return battle.unit(each).troop == troop; };
    const auto namesTroop = [&](const Effect& effect) {
        return std::ranges::count(mentionsOf(effect).troops, troop) > 0;
    };
    return (!unit || std::ranges::count(units, *unit) > 0) &&
           (!troop || std::ranges::any_of(units, isInTroop) || std::ranges::any_of(entry.effects, namesTroop));
}

} // namespace battlesheet
