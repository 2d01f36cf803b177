#pragma once

#include "ProcessLanguage.h"
#include "text/Sums.h"

namespace battlesheet {

using WorkingLine = SumLine;

inline std::vector<WorkingLine> workingOf(const Battle& battle, const Effects& effects)
{
    return sumLines(processLanguage(), battle, effects);
}

inline QString workingText(const Battle& battle, const Effects& effects, Told told = Told::InFull)
{
    return sumsText(processLanguage(), battle, effects, told);
}

inline Question questionOf(const Battle& battle, const Prompt& prompt)
{
    return questionOf(processLanguage(), battle, prompt);
}

} // namespace battlesheet
