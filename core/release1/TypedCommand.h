#pragma once

#include "ProcessLanguage.h"
#include "text/TypedCommand.h"

namespace battlesheet {

inline Reading readCommand(const Battle& battle, const QString& line, const CommandContext& context = {})
{
    return readCommand(processLanguage(), battle, line, context);
}

inline QStringList completions(const Battle& battle, const QString& line)
{
    return completions(processLanguage(), battle, line);
}

} // namespace battlesheet
