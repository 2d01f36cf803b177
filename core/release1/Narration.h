#pragma once

#include "ProcessLanguage.h"
#include "text/Narration.h"

namespace battlesheet {

inline QString actionText(const Battle& battle, const Action& action, Naming naming = Naming::Full)
{
    return actionText(processLanguage(), battle, action, naming);
}

inline QString stepText(const Battle& battle, const Step& step)
{
    return stepText(processLanguage(), battle, step);
}

inline QString outcomeText(const Battle& battle, const Effects& effects)
{
    return outcomeText(processLanguage(), battle, effects);
}

inline QString headline(const Battle& battle, const Entry& entry)
{
    return headline(processLanguage(), battle, entry);
}

inline QStringList instructions(const Battle& battle, const Effects& effects)
{
    return instructions(processLanguage(), battle, effects);
}

} // namespace battlesheet
