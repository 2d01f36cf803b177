#include "battle/Verbs.h"

#include "battle/Losses.h"
#include "battle/Resolve.h"
#include "rules/Features.h"
#include "rules/Harm.h"

#include <algorithm>
#include <cstdlib>

namespace battlesheet {

namespace {

std::vector<UnitIndex> friendsNearestFirst(const Battle& battle, UnitIndex unit)
{
    std::vector<UnitIndex> friends = battle.unitsOf(battle.sideOf(unit));
    std::ranges::stable_sort(friends, {}, [&](UnitIndex each) {
        return std::pair(each != unit, std::abs(battle.unit(each).troop.value - battle.unit(unit).troop.value));
    });
    // The rules are asked about each, and in a huge army the rest stand far off.
    friends.resize(std::min<std::size_t>(friends.size(), 200));
    return friends;
}

/// Why `helper` cannot support its own side's unit in this melee.
std::optional<Refusal> supportRefusal(const Battle& battle, const Melee& melee, UnitIndex helper)
{
    Melee supported{melee.unit, melee.target};
    const auto attacker = battle.find(melee.unit);
    const bool attacks = attacker && battle.sideOf(*attacker) == battle.sideOf(helper);
    (attacks ? supported.attackerSupport : supported.defenderSupport) = battle.unit(helper).id;
    return refusalOf(battle, supported);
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
    case Verb::Close: return hasFeature(rules, Feature::MoveTests);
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

Action harmAction(const Battle& battle, UnitIndex unit, int amount, const std::optional<UnitId>& from)
{
    const RuleSet& rules = battle.rules();
    const UnitId& id = battle.unit(unit).id;
    if (namesItsHarm(rules) || lossUnitOf(rules) == LossUnit::Units) {
        if (const auto track = mainTrackOf(battle, unit))
            return Mark{.unit = id,
                        .track = rules.tracks[*track].id,
                        .boxes = amount,
                        .from = from,
                        .withOverflow = amount < 0};
        for (const Counter& counter : rules.counters) {
            if (isHarm(rules, counter))
                return Count{.counter = counter.id, .unit = id, .add = amount, .from = from};
        }
    }
    if (rules.plays.sheet)
        return PlainHit{.unit = id, .total = amount, .from = from};
    return Casualties{id, amount, from};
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
    return {
        .unit = battle.unit(unit).id, .track = battle.rules().tracks.at(track).id, .to = box > marked ? box : box - 1};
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

Act actFor(const Battle& battle, int procedure, UnitIndex unit, std::optional<UnitIndex> target)
{
    return {battle.rules().procedures.at(procedure).id, battle.unit(unit).id,
            target ? std::optional(battle.unit(*target).id) : std::nullopt};
}

std::vector<std::string> removalReasons(const RuleSet& rules)
{
    std::vector<std::string> reasons{"routed", "destroyed", "captured", "withdrawn"};
    for (const Procedure& procedure : rules.procedures) {
        forEachStep(procedure.steps, [&](const ProcedureStep& step) {
            const auto* it = std::get_if<ChangeStep>(&step.does);
            if (it && it->change == Change::Remove && !it->subject.empty() &&
                std::ranges::count(reasons, it->subject) == 0)
                reasons.push_back(it->subject);
        });
    }
    return reasons;
}

Count countTo(const Battle& battle, Bearer bearer, int counter, int value)
{
    Count action{.counter = battle.rules().counters.at(counter).id, .to = value};
    if (bearer.unit)
        action.unit = battle.unit(*bearer.unit).id;
    else if (bearer.troop)
        action.troop = battle.troop(*bearer.troop).id;
    else
        action.side = battle.side(bearer.side).id;
    return action;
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
    return std::ranges::any_of(rules.counters, &Counter::harm) ? std::nullopt : first;
}

} // namespace battlesheet
