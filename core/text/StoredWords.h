#pragma once

#include "battle/Effect.h"
#include "rules/RuleSet.h"

#include <QLatin1String>

#include <array>

namespace battlesheet {

// The word for each value of an enum. Files and scripts hold these words, so none may change. A value that has no
// word is a compiler warning.

constexpr const char* storedWord(Arm value)
{
    switch (value) {
    case Arm::Infantry: return "infantry";
    case Arm::Cavalry: return "cavalry";
    case Arm::Artillery: return "artillery";
    }
    return nullptr;
}

constexpr const char* storedWord(TargetClass value)
{
    switch (value) {
    case TargetClass::A: return "A";
    case TargetClass::B: return "B";
    case TargetClass::C: return "C";
    }
    return nullptr;
}

constexpr const char* storedWord(Ammo value)
{
    switch (value) {
    case Ammo::Ball: return "ball";
    case Ammo::Canister: return "canister";
    }
    return nullptr;
}

constexpr const char* storedWord(Placement value)
{
    switch (value) {
    case Placement::AnySet: return "any-set";
    case Placement::InOrder: return "in-order";
    }
    return nullptr;
}

constexpr const char* storedWord(MoraleTrigger value)
{
    switch (value) {
    case MoraleTrigger::AnyBox: return "any-box";
    case MoraleTrigger::WholeSet: return "whole-set";
    }
    return nullptr;
}

constexpr const char* storedWord(SupportFailure value)
{
    switch (value) {
    case SupportFailure::Free: return "free";
    case SupportFailure::CostsOfficer: return "costs-officer";
    }
    return nullptr;
}

constexpr const char* storedWord(SecondBite value)
{
    switch (value) {
    case SecondBite::Melee: return "melee";
    case SecondBite::MeleeAndFire: return "melee-and-fire";
    case SecondBite::Never: return "never";
    }
    return nullptr;
}

constexpr const char* storedWord(Fractions value)
{
    switch (value) {
    case Fractions::Carry: return "carry";
    case Fractions::Drop: return "drop";
    case Fractions::Nearest: return "nearest";
    }
    return nullptr;
}

constexpr const char* storedWord(TableUnit value)
{
    switch (value) {
    case TableUnit::Inches: return "inches";
    case TableUnit::Centimetres: return "centimetres";
    }
    return nullptr;
}

constexpr const char* storedWord(Status value)
{
    switch (value) {
    case Status::Steady: return "steady";
    case Status::FallingBack: return "falling-back";
    case Status::Destroyed: return "destroyed";
    case Status::Waiting: return "waiting";
    }
    return nullptr;
}

constexpr const char* storedWord(ResultCause value)
{
    switch (value) {
    case ResultCause::Beaten: return "beaten";
    case ResultCause::LastBound: return "last-bound";
    case ResultCause::ClosingTime: return "closing-time";
    case ResultCause::Concession: return "concession";
    case ResultCause::UmpiresWord: return "umpire";
    }
    return nullptr;
}

constexpr const char* storedWord(DiceSource value)
{
    switch (value) {
    case DiceSource::Table: return "table";
    case DiceSource::App: return "app";
    }
    return nullptr;
}

constexpr const char* storedWord(TermKind value)
{
    switch (value) {
    case TermKind::CombatValue: return "combat-value";
    case TermKind::Stands: return "stands";
    case TermKind::Support: return "support";
    case TermKind::Officers: return "officers";
    case TermKind::EnemySetsLost: return "enemy-sets-lost";
    case TermKind::Modifier: return "modifier";
    }
    return nullptr;
}

constexpr const char* storedWord(OfficerCause value)
{
    switch (value) {
    case OfficerCause::Assigned: return "assigned";
    case OfficerCause::AssignedOutOfTurn: return "assigned-out-of-turn";
    case OfficerCause::Lost: return "lost";
    case OfficerCause::Deserted: return "deserted";
    case OfficerCause::Umpire: return "umpire";
    }
    return nullptr;
}

constexpr const char* storedWord(Deed value)
{
    switch (value) {
    case Deed::Fired: return "fired";
    case Deed::Fought: return "fought";
    }
    return nullptr;
}

constexpr const char* storedWord(TestKind value)
{
    switch (value) {
    case TestKind::Move: return "move";
    case TestKind::Fire: return "fire";
    case TestKind::Close: return "close";
    case TestKind::Morale: return "morale";
    case TestKind::Rally: return "rally";
    case TestKind::Support: return "support";
    }
    return nullptr;
}

constexpr const char* storedWord(SumKind value)
{
    switch (value) {
    case SumKind::Fire: return "fire";
    case SumKind::Melee: return "melee";
    case SumKind::Score: return "score";
    }
    return nullptr;
}

constexpr const char* storedWord(HitKind value)
{
    switch (value) {
    case HitKind::Total: return "total";
    case HitKind::Bite: return "bite";
    case HitKind::Evading: return "evading";
    }
    return nullptr;
}

constexpr const char* storedWord(HitFate value)
{
    switch (value) {
    case HitFate::Lands: return "lands";
    case HitFate::Harmless: return "harmless";
    case HitFate::Dropped: return "dropped";
    }
    return nullptr;
}

constexpr const char* storedWord(Verdict value)
{
    switch (value) {
    case Verdict::Passed: return "passed";
    case Verdict::Failed: return "failed";
    }
    return nullptr;
}

constexpr const char* storedWord(ModifierUse value)
{
    switch (value) {
    case ModifierUse::Both: return "both";
    case ModifierUse::Fire: return "fire";
    case ModifierUse::Melee: return "melee";
    }
    return nullptr;
}

constexpr const char* storedWord(Ban value)
{
    switch (value) {
    case Ban::Fire: return "fire";
    case Ban::Attack: return "attack";
    }
    return nullptr;
}

constexpr const char* storedWord(MarkerBearer value)
{
    switch (value) {
    case MarkerBearer::Unit: return "unit";
    case MarkerBearer::Troop: return "troop";
    }
    return nullptr;
}

constexpr const char* storedWord(BreakScope value)
{
    switch (value) {
    case BreakScope::Troop: return "troop";
    case BreakScope::Side: return "side";
    }
    return nullptr;
}

constexpr const char* storedWord(BreakMeasure value)
{
    switch (value) {
    case BreakMeasure::Units: return "units";
    case BreakMeasure::Cost: return "cost";
    case BreakMeasure::Figures: return "figures";
    case BreakMeasure::Troops: return "troops";
    }
    return nullptr;
}

constexpr const char* storedWord(CounterBearer value)
{
    switch (value) {
    case CounterBearer::Unit: return "unit";
    case CounterBearer::Troop: return "troop";
    case CounterBearer::Side: return "side";
    }
    return nullptr;
}

constexpr const char* storedWord(StatOwner value)
{
    switch (value) {
    case StatOwner::Unit: return "unit";
    case StatOwner::Weapon: return "weapon";
    }
    return nullptr;
}

constexpr const char* storedWord(FiguresCross value)
{
    switch (value) {
    case FiguresCross::Never: return "never";
    case FiguresCross::InProportion: return "in-proportion";
    }
    return nullptr;
}

constexpr const char* storedWord(LateUnits value)
{
    switch (value) {
    case LateUnits::Count: return "count";
    case LateUnits::Ignored: return "ignored";
    }
    return nullptr;
}

constexpr const char* storedWord(Turns value)
{
    switch (value) {
    case Turns::Alternate: return "alternate";
    case Turns::Together: return "together";
    }
    return nullptr;
}

constexpr const char* storedWord(Party value)
{
    switch (value) {
    case Party::Unit: return "unit";
    case Party::Target: return "target";
    }
    return nullptr;
}

constexpr const char* storedWord(Aim value)
{
    switch (value) {
    case Aim::Enemy: return "enemy";
    case Aim::Friend: return "friend";
    }
    return nullptr;
}

constexpr const char* storedWord(Change value)
{
    switch (value) {
    case Change::Mark: return "mark";
    case Change::Count: return "count";
    case Change::Set: return "set";
    case Change::Clear: return "clear";
    case Change::Lose: return "lose";
    case Change::Hit: return "hit";
    case Change::Remove: return "remove";
    }
    return nullptr;
}

template <class Enum>
concept HasStoredWords = requires(Enum value) { storedWord(value); };

template <HasStoredWords Enum>
constexpr std::size_t countWords()
{
    std::size_t count = 0;
    while (storedWord(static_cast<Enum>(count)))
        ++count;
    return count;
}

/// All the words of an enum, in its order.
template <HasStoredWords Enum>
constexpr auto wordsOf(Enum /*any*/)
{
    std::array<const char*, countWords<Enum>()> words{};
    for (std::size_t index = 0; index < words.size(); ++index)
        words[index] = storedWord(static_cast<Enum>(index));
    return words;
}

template <class Enum>
QLatin1String wordFor(Enum value)
{
    return QLatin1String(wordsOf(value).at(static_cast<std::size_t>(value)));
}

} // namespace battlesheet
