#pragma once

#include "ProcessLanguage.h"
#include "text/Names.h"

namespace battlesheet {

inline void setInchesShownAsCentimetres(bool on)
{
    processLanguage() = Language().withLengths(on ? Lengths::Centimetres : Lengths::AsInRules);
}

inline QString postName(const Battle& battle, Post post)
{
    return postName(processLanguage(), battle, post);
}

inline QString statusName(Status status)
{
    return statusName(processLanguage(), status);
}

inline QString ammoName(Ammo ammo)
{
    return ammoName(processLanguage(), ammo);
}

inline QString throwName(ThrowName name)
{
    return throwName(processLanguage(), name);
}

inline QString phaseName(Phase phase)
{
    return phaseName(processLanguage(), phase);
}

inline QString bandName(const SheetShape& shape, int row)
{
    return bandName(processLanguage(), shape, row);
}

inline QString boxName(Box box)
{
    return boxName(processLanguage(), box);
}

inline QString strengthText(const Roster& roster)
{
    return strengthText(processLanguage(), roster);
}

inline QString percentText(int percent)
{
    return percentText(processLanguage(), percent);
}

inline QString percentText(Decimal percent)
{
    return percentText(processLanguage(), percent);
}

inline QString signedText(int value)
{
    return signedText(processLanguage(), value);
}

inline QString distanceText(const RuleSet& rules, Decimal distance)
{
    return distanceText(processLanguage(), rules, distance);
}

inline QString distanceText(const RuleSet& rules, int distance)
{
    return distanceText(processLanguage(), rules, distance);
}

inline Decimal typedDistance(const RuleSet& rules, Decimal shown)
{
    return typedDistance(processLanguage(), rules, shown);
}

inline QString distanceUnitName(const RuleSet& rules)
{
    return distanceUnitName(processLanguage(), rules);
}

inline QString turnText(const Battle& battle, int bound, SideIndex side)
{
    return turnText(processLanguage(), battle, bound, side);
}

inline QString resultText(const Battle& battle, const Decided& result)
{
    return resultText(processLanguage(), battle, result);
}

inline QString tallyText(const RuleSet& rules, const Tally& tally)
{
    return tallyText(processLanguage(), rules, tally);
}

inline QStringList setUpAdvice(const Battle& battle)
{
    return setUpAdvice(processLanguage(), battle);
}

} // namespace battlesheet
