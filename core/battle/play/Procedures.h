#pragma once

#include "battle/play/Exchange.h"

// The procedure of each action, and the steps that several share.

namespace battlesheet {

void play(Exchange& exchange, const Action& action);

// ByHand.cpp
void play(Exchange& exchange, const Cross& action);
void play(Exchange& exchange, const Restore& action);
void play(Exchange& exchange, const PlainHit& action);
void play(Exchange& exchange, const Casualties& action);
void play(Exchange& exchange, const SetStatus& action);
void play(Exchange& exchange, const EditUnit& action);
void play(Exchange& exchange, const Reinforce& action);
void play(Exchange& exchange, const Note& action);
void play(Exchange& exchange, const CatchUp& action);
void play(Exchange& exchange, const SetOptions& action);

// Tracks.cpp
void play(Exchange& exchange, const Mark& action);
void play(Exchange& exchange, const SetMarker& action);
/// Refuses a unit that a state, a marker or a trait holds back.
void requireFreeTo(Exchange& exchange, UnitIndex unit, Ban ban, std::string_view key = "unit");
/// At the end of the side's half-bound, its tracks recover and its markers clear.
void recover(Exchange& exchange, SideIndex side);
/// Points out each troop and side that was not broken before the action, and now is.
void noteBreaks(Exchange& exchange, const Battle& before);

// Turns.cpp
void play(Exchange& exchange, const EndHalfBound& action);
void play(Exchange& exchange, const Arrive& action);
void play(Exchange& exchange, const Hold& action);
void play(Exchange& exchange, const EndBattle& action);

// Officers.cpp
void play(Exchange& exchange, const Assign& action);
void play(Exchange& exchange, const AdjustOfficers& action);
void play(Exchange& exchange, const Move& action);
void play(Exchange& exchange, const MoveAll& action);
void play(Exchange& exchange, const Close& action);
bool testControl(Exchange& exchange, ThrowName name, TestKind kind, UnitIndex unit);
/// The side of `unit` loses an Officer, for good or to the enemy's reserve.
void loseOfficer(Exchange& exchange, UnitIndex unit, OfficerCause cause);

// Morale.cpp
void play(Exchange& exchange, const TestMorale& action);
void play(Exchange& exchange, const Rally& action);
void play(Exchange& exchange, const RallyAll& action);
/// Does nothing for a destroyed unit, or where morale is not played. Returns false only for a failed test.
bool testMorale(Exchange& exchange, UnitIndex unit);

// Harm.cpp
/// Records an effect, and that the unit is destroyed if it now is.
void harm(Exchange& exchange, UnitIndex unit, const Effect& effect);
void crossBox(Exchange& exchange, UnitIndex unit, Box box);
void landHit(Exchange& exchange, Hit hit);
/// Returns the stands that come off.
int takeCasualties(Exchange& exchange, UnitIndex unit, int figures);
Summed addUpFactor(Exchange& exchange, SumKind kind, UnitIndex unit, UnitIndex target, Sum terms, const Sum& modifiers);
/// Deals a factor's bites, then throws for what is left of it.
void strike(Exchange& exchange, ThrowName name, const Summed& factor);

// Fire.cpp
void play(Exchange& exchange, const Fire& action);
/// Returns false if the target fails its morale test.
bool fire(Exchange& exchange, const Fire& action, ThrowName controlThrow);

// Melee.cpp
void play(Exchange& exchange, const Melee& action);
void play(Exchange& exchange, const Charge& action);

// Figures.cpp
void play(Exchange& exchange, const Bombard& action);
/// Returns false if the target fails its morale test.
bool bombard(Exchange& exchange, const Bombard& action);
void play(Exchange& exchange, const Volley& action);

} // namespace battlesheet
