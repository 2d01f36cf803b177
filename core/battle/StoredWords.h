#pragma once

#include "battle/Effect.h"
#include "rules/RuleSet.h"

#include <QLatin1String>

#include <array>

// The word for each value of an enum, in the enum's order. Files and scripts hold these words, so none may change.

namespace battlesheet {

constexpr auto wordsOf(Arm)
{
    return std::array{"infantry", "cavalry", "artillery"};
}

constexpr auto wordsOf(TargetClass)
{
    return std::array{"A", "B", "C"};
}

constexpr auto wordsOf(Ammo)
{
    return std::array{"ball", "canister"};
}

constexpr auto wordsOf(Placement)
{
    return std::array{"any-set", "in-order"};
}

constexpr auto wordsOf(MoraleTrigger)
{
    return std::array{"any-box", "whole-set"};
}

constexpr auto wordsOf(SupportFailure)
{
    return std::array{"free", "costs-officer"};
}

constexpr auto wordsOf(SecondBite)
{
    return std::array{"melee", "melee-and-fire", "never"};
}

constexpr auto wordsOf(Fractions)
{
    return std::array{"carry", "drop", "nearest"};
}

constexpr auto wordsOf(TableUnit)
{
    return std::array{"inches", "centimetres"};
}

constexpr auto wordsOf(Status)
{
    return std::array{"steady", "falling-back", "destroyed"};
}

constexpr auto wordsOf(ThrowName)
{
    return std::array{"control",         "fire",        "morale",      "attackerSupport",
                      "defenderSupport", "attackerHit", "defenderHit", "attackerWin",
                      "defenderWin",     "evade",       "artillery",   "defenderControl"};
}

constexpr auto wordsOf(DiceSource)
{
    return std::array{"table", "app"};
}

constexpr auto wordsOf(TermKind)
{
    return std::array{"combat-value", "stands", "support", "officers", "enemy-sets-lost", "modifier"};
}

constexpr auto wordsOf(OfficerCause)
{
    return std::array{"assigned", "assigned-out-of-turn", "lost", "deserted", "umpire"};
}

constexpr auto wordsOf(Deed)
{
    return std::array{"fired", "fought"};
}

constexpr auto wordsOf(TestKind)
{
    return std::array{"move", "fire", "close", "morale", "rally", "support"};
}

constexpr auto wordsOf(SumKind)
{
    return std::array{"fire", "melee", "score"};
}

constexpr auto wordsOf(HitKind)
{
    return std::array{"total", "bite", "evading"};
}

constexpr auto wordsOf(HitFate)
{
    return std::array{"lands", "harmless", "dropped"};
}

template <class Enum>
QLatin1String wordFor(Enum value)
{
    return QLatin1String(wordsOf(value).at(static_cast<std::size_t>(value)));
}

} // namespace battlesheet
