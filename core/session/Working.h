#pragma once

#include "Battle.h"
#include "Prompt.h"

#include <QString>

// Every result shows its sum.

namespace battlesheet {

struct WorkingLine {
    QString label;
    QString value;
    /// It closes a sum.
    bool isTotal = false;
};

/// The tests, factors and throws in some effects, line by line. Each throw says whether it was the app's.
std::vector<WorkingLine> workingOf(const Battle& battle, const Effects& effects);
/// The same as running text, for the log.
QString workingText(const Battle& battle, const Effects& effects);

/// What a side is asked for, and what hangs on it.
struct Question {
    QString what;
    QString detail;
};

Question questionOf(const Battle& battle, const Prompt& prompt);

} // namespace battlesheet
