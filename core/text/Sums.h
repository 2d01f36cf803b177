#pragma once

#include "battle/Battle.h"
#include "battle/Prompt.h"
#include "text/Language.h"

#include <QString>

// Every result shows its sum.

namespace battlesheet {

struct SumLine {
    QString label;
    QString value;
    /// It closes a sum.
    bool isTotal = false;
    /// A short account can do without it.
    bool isDetail = false;
};

/// The tests, factors and throws in some effects, line by line. Each throw says whether it was the app's.
std::vector<SumLine> sumLines(const Language& language, const Battle& battle, const Effects& effects);
/// The same as running text. In short, it keeps every throw and leaves out how a melee's factors add up.
enum class Told { InFull, InShort };
QString sumsText(const Language& language, const Battle& battle, const Effects& effects, Told told = Told::InFull);

} // namespace battlesheet
