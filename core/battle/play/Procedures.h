#pragma once

#include "battle/play/Resolver.h"

// The procedure of each action, and the steps that several share.

namespace battlesheet {

void play(Resolver& resolver, const Action& action);

// ByHand.cpp
void play(Resolver& resolver, const Cross& action);
void play(Resolver& resolver, const Restore& action);
void play(Resolver& resolver, const PlainHit& action);
void play(Resolver& resolver, const Casualties& action);
void play(Resolver& resolver, const SetStatus& action);
void play(Resolver& resolver, const EditUnit& action);
void play(Resolver& resolver, const SetPlayer& action);
void play(Resolver& resolver, const Reinforce& action);
void play(Resolver& resolver, const Note& action);
void play(Resolver& resolver, const CatchUp& action);
void play(Resolver& resolver, const SetOptions& action);
void play(Resolver& resolver, const Remove& action);
void play(Resolver& resolver, const Several& action);
/// Gives the enemy that is named, if one is, the credit for the harm that follows.
std::optional<UnitIndex> credit(Resolver& resolver, const std::optional<UnitId>& from, SideIndex harmed);

// Tracks.cpp
void play(Resolver& resolver, const Mark& action);
void play(Resolver& resolver, const SetMarker& action);
void play(Resolver& resolver, const Count& action);
/// Returns the boxes that changed. Marks that do not fit flow on, and clearing does not.
int markTrack(Resolver& resolver, UnitIndex unit, int track, int boxes);
/// On the bearer itself, or on its troop if that is where the marker goes. Returns whether anything changed.
bool setMarker(Resolver& resolver, Bearer bearer, int marker, bool on);
/// As near to the value as the counter's limits allow. Returns whether anything changed.
bool setCounter(Resolver& resolver, Bearer bearer, int counter, std::int64_t value);
/// Refuses a unit that a state, a marker or a trait holds back.
void requireFreeTo(Resolver& resolver, UnitIndex unit, Ban ban, std::string_view key = "unit");
/// At the end of a half-bound, tracks recover, markers clear and counters reset.
void recover(Resolver& resolver);
/// Points out each troop and side that was not broken before the action, and now is.
void noteBreaks(Resolver& resolver, const Battle& before);

// Act.cpp
void play(Resolver& resolver, const Act& action);

// Turns.cpp
void play(Resolver& resolver, const EndHalfBound& action);
void play(Resolver& resolver, const Arrive& action);
void play(Resolver& resolver, const Hold& action);
void play(Resolver& resolver, const EndBattle& action);

// Officers.cpp
void play(Resolver& resolver, const Assign& action);
void play(Resolver& resolver, const AdjustOfficers& action);
void play(Resolver& resolver, const Move& action);
void play(Resolver& resolver, const MoveAll& action);
void play(Resolver& resolver, const Close& action);
bool testControl(Resolver& resolver, const ThrowId& name, TestKind kind, UnitIndex unit);
/// The side of `unit` loses an Officer, for good or to the enemy's reserve.
void loseOfficer(Resolver& resolver, UnitIndex unit, OfficerCause cause);

// Morale.cpp
void play(Resolver& resolver, const TestMorale& action);
void play(Resolver& resolver, const Rally& action);
void play(Resolver& resolver, const RallyAll& action);
/// Whether what shooting has done to a sheet calls for a morale test.
bool forcesTest(const RuleSet& rules, const Sheet& before, const Sheet& after);
/// Does nothing for a destroyed unit, or where morale is not played. Returns false only for a failed test.
bool testMorale(Resolver& resolver, UnitIndex unit);

// Harm.cpp
/// Records an effect, and that the unit is destroyed if it now is.
void harm(Resolver& resolver, UnitIndex unit, const Effect& effect);
void crossBox(Resolver& resolver, UnitIndex unit, Box box);
void landHit(Resolver& resolver, Hit hit);
/// Returns the stands that come off.
int takeCasualties(Resolver& resolver, UnitIndex unit, int figures);
Summed addUpFactor(Resolver& resolver, SumKind kind, UnitIndex unit, UnitIndex target, Sum terms, const Sum& modifiers);
/// Deals a factor's bites, then throws for what is left of it.
void strike(Resolver& resolver, const ThrowId& name, const Summed& factor);

// Fire.cpp
void play(Resolver& resolver, const Fire& action);
/// Returns false if the target fails its morale test.
bool fire(Resolver& resolver, const Fire& action, const ThrowId& controlThrow);

// Melee.cpp
void play(Resolver& resolver, const Melee& action);
void play(Resolver& resolver, const Charge& action);

// Figures.cpp
void play(Resolver& resolver, const Bombard& action);
/// Returns false if the target fails its morale test.
bool bombard(Resolver& resolver, const Bombard& action);
void play(Resolver& resolver, const Volley& action);

} // namespace battlesheet
