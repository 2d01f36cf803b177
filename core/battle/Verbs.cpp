#include "battle/Verbs.h"

#include "battle/Resolve.h"

#include <algorithm>

namespace battlesheet {

namespace {

std::vector<UnitIndex> friendsNearestFirst(const Battle& battle, UnitIndex unit)
{
    std::vector<UnitIndex> friends = battle.unitsOf(battle.sideOf(unit));
    std::ranges::stable_sort(friends, {}, [&](UnitIndex each) {
        return std::pair(each != unit, battle.unit(each).troop != battle.unit(unit).troop);
    });
    return friends;
}

} // namespace

bool isPlayed(Verb verb, const RuleSet& rules)
{
    switch (verb) {
    case Verb::Fire: return rules.plays.fire;
    case Verb::Charge:
    case Verb::Melee: return rules.plays.melee;
    case Verb::Bombard: return rules.plays.artillery;
    case Verb::Volley:
    case Verb::Exchange: return rules.plays.volleys;
    case Verb::Rally:
    case Verb::Morale: return rules.plays.morale;
    case Verb::Hit: return rules.plays.sheet;
    case Verb::Move:
    case Verb::Close: return rules.plays.officers;
    case Verb::Lose:
    case Verb::Regain: break;
    }
    return true;
}

bool takesTarget(Verb verb)
{
    return verb <= Verb::Exchange;
}

Verb shootingVerb(const Battle& battle, UnitIndex unit)
{
    const Systems& plays = battle.rules().plays;
    if (plays.artillery && battle.typeOf(unit).isBattery())
        return Verb::Bombard;
    return !plays.fire && plays.volleys ? Verb::Volley : Verb::Fire;
}

Verb markingVerb(const RuleSet& rules)
{
    return rules.plays.sheet ? Verb::Hit : Verb::Lose;
}

std::vector<Verb> verbsOf(const RuleSet& rules)
{
    // Without Officers there is no test to close, so a charge is only its melee.
    std::vector verbs{
        Verb::Move,   Verb::Fire, Verb::Bombard, Verb::Volley, rules.plays.officers ? Verb::Charge : Verb::Melee,
        Verb::Morale, Verb::Rally};
    std::erase_if(verbs, [&](Verb verb) { return !isPlayed(verb, rules); });
    return verbs;
}

std::vector<Verb> verbsOf(const Battle& battle, UnitIndex unit)
{
    std::vector<Verb> verbs = verbsOf(battle.rules());
    std::erase(verbs, shootingVerb(battle, unit) == Verb::Bombard ? Verb::Fire : Verb::Bombard);
    return verbs;
}

Action actionFor(const Battle& battle, Verb verb, UnitIndex unit, std::optional<UnitIndex> target)
{
    const UnitId& id = battle.unit(unit).id;
    const UnitId enemy = target ? battle.unit(*target).id : UnitId();
    switch (verb) {
    case Verb::Fire: return Fire{id, enemy};
    case Verb::Charge: return Charge{{id, enemy}};
    case Verb::Melee: return Melee{id, enemy};
    case Verb::Bombard: return Bombard{id, enemy};
    case Verb::Volley: return Volley{id, enemy};
    case Verb::Exchange: return Volley{.unit = id, .target = enemy, .replyPercent = Decimal()};
    case Verb::Hit: return PlainHit{id};
    case Verb::Lose: return Casualties{id, 1};
    case Verb::Regain: return Casualties{id, -1};
    case Verb::Move: return Move{battle.troop(battle.unit(unit).troop).id};
    case Verb::Morale: return TestMorale{id};
    case Verb::Close: return Close{id};
    case Verb::Rally: break;
    }
    return Rally{id};
}

std::optional<Refusal> refusalOf(const Battle& battle, Verb verb, UnitIndex unit, std::optional<UnitIndex> target)
{
    // The plain action is also refused for what has yet to be filled in.
    const auto refusal = refusalOf(battle, actionFor(battle, verb, unit, target));
    const bool isUnfilled = refusal && (refusal->key == "posture" || (refusal->key == "target" && !target));
    return isUnfilled ? std::nullopt : refusal;
}

std::optional<Refusal> supportRefusal(const Battle& battle, const Melee& melee, UnitIndex helper)
{
    Melee supported{melee.unit, melee.target};
    const auto attacker = battle.find(melee.unit);
    const bool attacks = attacker && battle.sideOf(*attacker) == battle.sideOf(helper);
    (attacks ? supported.attackerSupport : supported.defenderSupport) = battle.unit(helper).id;
    return refusalOf(battle, supported);
}

std::vector<UnitIndex> supportersOf(const Battle& battle, const Melee& melee, UnitIndex fighter)
{
    std::vector<UnitIndex> units = friendsNearestFirst(battle, fighter);
    std::erase_if(units, [&](UnitIndex each) { return supportRefusal(battle, melee, each).has_value(); });
    return units;
}

std::vector<UnitIndex> defensiveFirersOf(const Battle& battle, const Melee& melee)
{
    const auto target = battle.find(melee.target);
    std::vector<UnitIndex> units = target ? friendsNearestFirst(battle, *target) : std::vector<UnitIndex>();
    std::erase_if(units, [&](UnitIndex each) {
        return refusalOf(battle, Charge{.melee = {melee.unit, melee.target}, .fireFrom = {{battle.unit(each).id}}})
            .has_value();
    });
    return units;
}

std::vector<Posture> posturesFor(const Battle& battle, UnitIndex target)
{
    const std::vector<Posture>& all = battle.rules().artillery.postures;
    std::vector<Posture> fitting = all;
    std::erase_if(fitting, [&](const Posture& posture) { return posture.arm != battle.typeOf(target).arm; });
    return fitting.empty() ? all : fitting;
}

std::vector<NamedModifier> modifiersFor(const RuleSet& rules, ModifierUse use)
{
    std::vector<NamedModifier> modifiers = rules.modifiers;
    std::erase_if(modifiers, [use](const NamedModifier& it) { return it.use != ModifierUse::Both && it.use != use; });
    return modifiers;
}

Mark markUpTo(const Battle& battle, UnitIndex unit, int track, int box)
{
    const int marked = battle.state(unit).tracks.at(track).marked;
    return {battle.unit(unit).id, battle.rules().tracks.at(track).id, (box > marked ? box : box - 1) - marked};
}

SetMarker toggleMarker(const Battle& battle, UnitIndex unit, int marker)
{
    const Marker& named = battle.rules().markers.at(marker);
    if (named.on == MarkerBearer::Troop)
        return toggleMarker(battle, battle.unit(unit).troop, marker);
    return {.unit = battle.unit(unit).id, .marker = named.id, .on = !battle.state(unit).markers.test(marker)};
}

SetMarker toggleMarker(const Battle& battle, TroopIndex troop, int marker)
{
    return {.troop = battle.troop(troop).id,
            .marker = battle.rules().markers.at(marker).id,
            .on = !battle.state(troop).markers.test(marker)};
}

std::optional<int> mainTrackOf(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    std::optional<int> first;
    for (int track = 0; track < std::ssize(rules.tracks); ++track) {
        if (battle.state(unit).tracks.at(track).boxes == 0)
            continue;
        if (isHarm(rules, rules.tracks[track]))
            return track;
        first = first.value_or(track);
    }
    return first;
}

} // namespace battlesheet
