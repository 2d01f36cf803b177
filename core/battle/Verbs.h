#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"
#include "battle/Refusal.h"

namespace battlesheet {

// What a unit may do, and to whom. The answers come from `resolve`, so nothing is offered that play would refuse.

/// What a unit can be told to do, by a button or a typed word. A short form is tried in this order: "m" is melee.
enum class Verb { Fire, Charge, Melee, Bombard, Volley, Exchange, Rally, Hit, Lose, Move, Morale, Close, Regain };

bool isPlayed(Verb verb, const RuleSet& rules);
bool takesTarget(Verb verb);
/// What "fire" means for this unit: a battery bombards, and where there is no pyramid fire it is a volley.
Verb shootingVerb(const Battle& battle, UnitIndex unit);
/// What a bare number on a unit means: harm on its first record that counts as such, a hit on its sheet, or else
/// figures lost. A negative number takes marks back.
Action harmAction(const Battle& battle, UnitIndex unit, int amount, const std::optional<UnitId>& from = {});

/// The verbs that have a button, in order.
std::vector<Verb> verbsOf(const RuleSet& rules);
/// Those of them that are for this unit, whether or not it can act just now.
std::vector<Verb> verbsOf(const Battle& battle, UnitIndex unit);

/// The plain action, before any range, support or modifier is added.
Action actionFor(const Battle& battle, Verb verb, UnitIndex unit, std::optional<UnitIndex> target = std::nullopt);
/// Those that can support one of the two units in a melee. Its own troop is likeliest to be near, and comes first.
std::vector<UnitIndex> supportersOf(const Battle& battle, const Melee& melee, UnitIndex fighter);
/// Those that can shoot at the charger, in the same order, after the target itself if it can.
std::vector<UnitIndex> defensiveFirersOf(const Battle& battle, const Melee& melee);

/// The postures that a unit can be in. All of them, if a house rule set gives its arm none.
std::vector<Posture> posturesFor(const Battle& battle, UnitIndex target);
/// The named modifiers to offer for fire, or for melee.
std::vector<NamedModifier> modifiersFor(const RuleSet& rules, ModifierUse use);

/// What a click on a box of a track, counted from 1, means: mark up to it, or if it is marked clear back through it.
Mark markUpTo(const Battle& battle, UnitIndex unit, int track, int box);
/// Sets a marker, or removes it if it is there. A troop's marker goes on the unit's troop.
SetMarker toggleMarker(const Battle& battle, UnitIndex unit, int marker);
SetMarker toggleMarker(const Battle& battle, TroopIndex troop, int marker);
/// The procedure with its defaults.
Act actFor(const Battle& battle, int procedure, UnitIndex unit, std::optional<UnitIndex> target = std::nullopt);
/// The reasons to offer for taking a unit off the table.
std::vector<std::string> removalReasons(const RuleSet& rules);
/// Sets a counter of this bearer, or of its troop or side.
Count countTo(const Battle& battle, Bearer bearer, int counter, int value);
/// The first of its tracks that counts as harm. Where no counter does either, its first.
std::optional<int> mainTrackOf(const Battle& battle, UnitIndex unit);

} // namespace battlesheet
