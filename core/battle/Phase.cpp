#include "battle/Phase.h"

namespace battlesheet {

std::vector<Phase> phasesOf(const RuleSet& rules)
{
    const Systems& plays = rules.plays;
    std::vector<Phase> phases;
    if (plays.officers)
        phases.push_back(Phase::Officers);
    if (plays.morale)
        phases.push_back(Phase::Rally);
    phases.push_back(Phase::Move);
    if (plays.fire || plays.artillery || plays.volleys)
        phases.push_back(Phase::Fire);
    if (plays.melee)
        phases.push_back(Phase::Charge);
    phases.push_back(Phase::Tally);
    return phases;
}

Phase suggestedPhase(const Battle& battle, const Entries& played)
{
    const SideIndex side = battle.activeSide();
    const bool rallied = unitsToRally(battle, side).empty();
    const auto phaseAfter = Overloaded{
        [&](const Assign&) { return rallied ? Phase::Move : Phase::Rally; },
        [&](const Rally&) { return rallied ? Phase::Move : Phase::Rally; },
        [](const RallyAll&) { return Phase::Move; },
        [&](const Move&) { return troopsToMove(battle, side).empty() ? Phase::Fire : Phase::Move; },
        [](const MoveAll&) { return Phase::Fire; },
        [](const Fire&) { return Phase::Fire; },
        [](const Bombard&) { return Phase::Fire; },
        [](const Volley&) { return Phase::Fire; },
        [](const Close&) { return Phase::Charge; },
        [](const Charge&) { return Phase::Charge; },
        [](const Melee&) { return Phase::Charge; },
        [](const auto&) { return Phase::Officers; },
    };

    // Players who never end a half-bound must not pay for a long log at every action.
    constexpr int lookBack = 200;
    Phase reached = Phase::Officers;
    for (const auto& entry : played | std::views::reverse | std::views::take(lookBack)) {
        if (!entry->effects.empty() && std::holds_alternative<HalfBoundEnded>(entry->effects.back()))
            break;
        reached = std::max(reached, std::visit(phaseAfter, entry->action));
    }
    const std::vector<Phase> phases = phasesOf(battle.rules());
    return *std::ranges::lower_bound(phases, reached);
}

bool mayAssignOfficers(const Battle& battle, SideIndex side)
{
    const auto hasActed = [&](UnitIndex unit) { return battle.state(unit).fired || battle.state(unit).fought; };
    const auto hasBegun = [&](TroopIndex troop) {
        return battle.state(troop).moved.has_value() || std::ranges::any_of(battle.troop(troop).units, hasActed);
    };
    return battle.isTurnOf(side) && std::ranges::none_of(battle.side(side).troops, hasBegun);
}

std::vector<TroopIndex> troopsToMove(const Battle& battle, SideIndex side, std::string_view player)
{
    std::vector<TroopIndex> troops = battle.side(side).troops;
    std::erase_if(troops, [&](TroopIndex troop) {
        return battle.state(troop).moved.has_value() ||
               std::ranges::none_of(battle.troop(troop).units, [&](UnitIndex unit) {
                   return battle.isOnTable(unit) && (player.empty() || battle.unit(unit).player == player);
               });
    });
    return troops;
}

std::vector<UnitIndex> unitsFallingBack(const Battle& battle, SideIndex side)
{
    std::vector<UnitIndex> units = battle.unitsOf(side);
    std::erase_if(units, [&](UnitIndex unit) { return battle.status(unit) != Status::FallingBack; });
    return units;
}

std::vector<UnitIndex> unitsToRally(const Battle& battle, SideIndex side, std::string_view player)
{
    std::vector<UnitIndex> units = unitsFallingBack(battle, side);
    std::erase_if(units, [&](UnitIndex unit) {
        return battle.state(unit).triedToRally || (!player.empty() && battle.unit(unit).player != player);
    });
    return units;
}

} // namespace battlesheet
