#include "battle/Parties.h"

#include <algorithm>

namespace battlesheet {

std::vector<UnitIndex> Parties::units() const
{
    std::vector<UnitIndex> all;
    const auto add = [&](std::optional<UnitIndex> each) {
        if (each && std::ranges::count(all, *each) == 0)
            all.push_back(*each);
    };
    add(unit);
    add(target);
    std::ranges::for_each(helpers, add);
    return all;
}

Parties partiesTo(const Battle& battle, const Action& action)
{
    const auto ofUnit = [&](const UnitId& id) {
        const auto unit = battle.find(id);
        return Parties{.unit = unit, .side = unit ? std::optional(battle.sideOf(*unit)) : std::nullopt};
    };
    const auto ofTroop = [&](const TroopId& id) {
        const auto troop = battle.find(id);
        return Parties{.side = troop ? std::optional(battle.troop(*troop).side) : std::nullopt};
    };
    const auto against = [&](const auto& it, bool isMutual) {
        Parties parties = ofUnit(it.unit);
        parties.target = battle.find(it.target);
        parties.isMutual = isMutual;
        return parties;
    };
    const auto help = [&](Parties& parties, const std::optional<UnitId>& id) {
        if (const auto helper = id ? battle.find(*id) : std::nullopt)
            parties.helpers.push_back(*helper);
    };
    const auto ofMelee = [&](const Melee& it) {
        Parties parties = against(it, true);
        help(parties, it.attackerSupport);
        help(parties, it.defenderSupport);
        return parties;
    };
    return std::visit(
        Overloaded{
            [&](const OneOf<Cross, Restore, PlainHit, Casualties, SetStatus, EditUnit, Close, TestMorale, Rally, Mark,
                            Remove> auto& it) { return ofUnit(it.unit); },
            [&](const OneOf<Assign, AdjustOfficers, MoveAll, RallyAll> auto& it) {
                return Parties{.side = battle.find(it.side)};
            },
            [&](const OneOf<Reinforce, Move> auto& it) { return ofTroop(it.troop); },
            [&](const OneOf<Fire, Bombard> auto& it) { return against(it, false); },
            [&](const Volley& it) { return against(it, it.replyPercent.has_value()); },
            ofMelee,
            [&](const Charge& it) {
                Parties parties = ofMelee(it.melee);
                for (const DefensiveShot& shot : it.fireFrom)
                    help(parties, shot.unit);
                return parties;
            },
            [&](const OneOf<SetMarker, Arrive> auto& it) {
                return it.unit ? ofUnit(*it.unit) : ofTroop(it.troop.value_or(TroopId()));
            },
            [&](const OneOf<SetPlayer, Count> auto& it) {
                return it.unit    ? ofUnit(*it.unit)
                       : it.troop ? ofTroop(*it.troop)
                                  : Parties{.side = battle.find(it.side.value_or(SideId()))};
            },
            [&](const EndHalfBound& it) {
                if (!it.side && battle.actsTogether())
                    return Parties();
                return Parties{.side = it.side ? battle.find(*it.side) : battle.activeSide()};
            },
            [&](const Act& it) {
                Parties parties = ofUnit(it.unit);
                parties.target = it.target ? battle.find(*it.target) : std::nullopt;
                parties.isMutual = parties.target.has_value();
                return parties;
            },
            [&](const Several& it) { return it.steps.empty() ? Parties() : partiesTo(battle, it.steps.front()); },
            [](const OneOf<Note, CatchUp, SetOptions, Hold, EndBattle> auto&) { return Parties(); },
        },
        action);
}

bool canBeToldIn(const Battle& battle, const Effects& effects)
{
    const auto isThere = [&](UnitIndex unit) { return unit.value < battle.unitCount(); };
    return std::ranges::all_of(effects,
                               [&](const Effect& it) { return std::ranges::all_of(mentionsOf(it).units, isThere); });
}

} // namespace battlesheet
